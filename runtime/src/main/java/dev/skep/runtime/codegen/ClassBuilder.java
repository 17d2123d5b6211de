package dev.skep.runtime.codegen;

import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The source of one generated class, and the place in it where the next line goes.
 *
 * <p>Columns live in fields and only an expression's temporaries in locals, so code can go on in a
 * new method between any two statements. That keeps every method small enough for the JIT.
 */
final class ClassBuilder {
  static final String NAME = "Pipeline";

  /** A line takes about 20 bytecodes, and the JIT skips methods of more than 8,000. */
  private static final int LONG_METHOD_LINES = 120;

  /** Later resources stay in their array, as each field takes room in the constant pool. */
  private static final int MAX_RESOURCE_FIELDS = 400;

  /** A method of the class, which lines are appended to. */
  static final class Body {
    private final String name;
    private final String header;
    private final StringBuilder text = new StringBuilder();
    private int lines;
    private int depth = 2;

    private Body(String name, String header) {
      this.name = name;
      this.header = header;
    }

    /** The expression that calls it. */
    @Override
    public String toString() {
      return name + "()";
    }
  }

  private final Map<String, Class<?>> imports = new TreeMap<>();
  private final StringBuilder fields = new StringBuilder();
  private final List<Body> methods = new ArrayList<>();
  private final List<Function<Binding, Object>> resources = new ArrayList<>();
  private final Body bind = declare("bind", "protected void bind()");
  private final Body finish = entry("void", "finish", "");
  private @Nullable Body receive;
  private Body current = finish;
  private int names;
  private int ports;
  private int sites;

  /** A name that nothing else in the class has. */
  String name(String stem) {
    return stem + names++;
  }

  /** A number that is greater for a step than for those before it. */
  int place() {
    return names++;
  }

  /** Appends a line. Each {@code %s} takes the next argument, and a class stands for its name. */
  void line(String template, Object... arguments) {
    current
        .text
        .append("  ".repeat(current.depth))
        .append(format(template, arguments))
        .append('\n');
    current.lines++;
  }

  /** Java text, made as {@link #line} makes it. */
  String format(String template, Object... arguments) {
    StringBuilder text = new StringBuilder();
    int from = 0;
    for (Object argument : arguments) {
      int at = template.indexOf("%s", from);
      text.append(template, from, at)
          .append(argument instanceof Class<?> type ? nameOf(type) : argument);
      from = at + 2;
    }
    return text.append(template, from, template.length()).toString();
  }

  private String nameOf(Class<?> type) {
    if (type.isArray()) {
      return nameOf(type.getComponentType()) + "[]";
    }
    boolean imported =
        type.isPrimitive() || imports.computeIfAbsent(type.getSimpleName(), name -> type) == type;
    return imported ? type.getSimpleName() : type.getCanonicalName();
  }

  /** Appends {@code header { body }}. */
  void block(String header, Runnable body) {
    line(header + " {");
    current.depth++;
    body.run();
    current.depth--;
    line("}");
  }

  void when(String condition, Runnable body) {
    if (condition.equals("true")) {
      body.run();
    } else {
      block("if (" + condition + ")", body);
    }
  }

  /** Appends a block that {@code break} leaves. */
  void breakable(Runnable body) {
    block("do", body);
    line("while (false);");
  }

  String local(Class<?> type, String stem, String initial) {
    String name = name(stem);
    line("%s %s = %s;", type, name, initial);
    return name;
  }

  String field(Class<?> type, String stem) {
    String name = name(stem);
    fields.append(format("  %s %s;\n", type, name));
    return name;
  }

  /** The Java expression of an object that each instance of the pipeline makes for itself. */
  <T> String resource(Class<T> type, String stem, Function<Binding, T> create) {
    String element = format("((%s) resources[%s])", type, resources.size());
    resources.add(create::apply);
    if (resources.size() > MAX_RESOURCE_FIELDS) {
      return element;
    }
    String name = field(type, stem);
    in(bind, () -> line("%s = %s;", name, element));
    return name;
  }

  /** The Java expression of an object that all instances share. */
  <T> String constant(Class<T> type, T value) {
    return resource(type, "constant", binding -> value);
  }

  String newSink() {
    return resource(ByteSink.class, "out", binding -> new ByteSink());
  }

  String newSource() {
    return resource(ByteSource.class, "in", binding -> new ByteSource());
  }

  String newText() {
    return resource(Text.class, "text", binding -> new Text());
  }

  String newArray(int length) {
    return resource(Object[].class, "boxes", binding -> new Object[length]);
  }

  /** What makes the {@link CallSite} of one more call of a function. */
  Function<Binding, CallSite> newSite(Signature signature, List<Argument> arguments) {
    int number = sites++;
    return binding -> binding.site(number, signature, arguments);
  }

  /** A new method without parameters. */
  Body method(String result, String stem) {
    String name = name(stem);
    return declare(name, format("final %s %s() throws %s", result, name, IOException.class));
  }

  Body method(String stem) {
    return method("void", stem);
  }

  /** Overrides one of {@link CompiledPipeline}'s entries. */
  Body entry(String result, String name, String parameters) {
    return declare(
        name, format("public %s %s(%s) throws %s", result, name, parameters, IOException.class));
  }

  private Body declare(String name, String header) {
    Body method = new Body(name, header);
    methods.add(method);
    return method;
  }

  /**
   * Opens the next port: a row that arrives there is put in {@code rowField} for {@code target}.
   */
  int port(String rowField, Body target) {
    if (receive == null) {
      receive = entry("void", "receive", "int port, Object[] row");
    }
    in(
        receive,
        () ->
            when(
                "port == " + ports,
                () -> {
                  line("%s = row;", rowField);
                  line("%s;", target);
                }));
    return ports++;
  }

  /** Appends to another method, and comes back. */
  void in(Body method, Runnable body) {
    Body outer = current;
    current = method;
    body.run();
    current = outer;
  }

  /**
   * Appends to what runs after the last row. Steps do so in their order, which is the right one.
   */
  void atFinish(Runnable body) {
    in(finish, body);
  }

  /** Makes later lines go to another method. */
  void continueIn(Body method) {
    current = method;
  }

  boolean isLong() {
    return current.lines > LONG_METHOD_LINES;
  }

  /** Ends a long method with a call of a new one. No block may be open, and no local alive. */
  void splitIfLong() {
    if (isLong()) {
      Body rest = method("rest");
      line("%s;", rest);
      current = rest;
    }
  }

  /** Appends code for each item, in other methods once this one is long. It may use no local. */
  <T> void forEach(Iterable<T> items, Consumer<T> emit) {
    Body outer = current;
    for (T item : items) {
      if (isLong()) {
        Body part = method("part");
        in(outer, () -> line("%s;", part));
        current = part;
      }
      emit.accept(item);
    }
    current = outer;
  }

  /** As {@link #forEach}, for the numbers below {@code count}. */
  void forEachIndex(int count, IntConsumer emit) {
    forEach(IntStream.range(0, count).boxed().toList(), emit::accept);
  }

  List<Function<Binding, Object>> resources() {
    return resources;
  }

  String source() {
    StringBuilder body =
        new StringBuilder(
                format("public final class %s extends %s {\n", NAME, CompiledPipeline.class))
            .append(fields);
    for (Body method : methods) {
      body.append("\n  ").append(method.header).append(" {\n").append(method.text).append("  }\n");
    }
    StringBuilder source = new StringBuilder();
    imports
        .values()
        .forEach(type -> source.append("import ").append(type.getCanonicalName()).append(";\n"));
    return source.append(body).append("}\n").toString();
  }
}
