package dev.skep.udfs.registry;

import dev.skep.udfs.type.ArrayType;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.MapType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.StructType;
import dev.skep.udfs.type.TypeParser;
import java.util.ArrayList;
import java.util.List;

/** Reads a {@link CallForm}. Its input comes from annotations, so a fault in it is a bug. */
final class FormParser {
  private static final String PUNCTUATION = ",<>()?.:";

  private final String text;
  private int position;

  private FormParser(String text) {
    this.text = text;
  }

  static CallForm parse(String text) {
    return new FormParser(text).form();
  }

  private CallForm form() {
    List<CallForm.Parameter> parameters = new ArrayList<>();
    boolean variadic = false;
    expect("(");
    while (!accept(")")) {
      boolean constant = accept("const ");
      parameters.add(new CallForm.Parameter(pattern(), constant, accept("?")));
      variadic = accept("...");
      accept(",");
    }
    expect("->");
    return new CallForm(text, parameters, variadic, pattern());
  }

  private TypePattern pattern() {
    String name = word();
    if (accept("<")) {
      return nested(name);
    }
    if (text.startsWith("(", position)) {
      int start = position;
      position = text.indexOf(')', start) + 1;
      return new TypePattern.Exact(TypeParser.parse(name + text.substring(start, position)));
    }
    if (name.length() == 1) {
      return new TypePattern.Variable(name);
    }
    Family family = Family.named(name);
    return family != null
        ? new TypePattern.Member(family)
        : new TypePattern.Exact(TypeParser.parse(name));
  }

  private TypePattern nested(String kind) {
    List<StructType.Field> fields = new ArrayList<>();
    List<TypePattern> parts = new ArrayList<>();
    do {
      if (kind.equals("struct")) {
        fields.add(new StructType.Field(word(), PrimitiveType.VOID));
        expect(":");
      }
      parts.add(pattern());
    } while (accept(","));
    expect(">");
    DataType shape =
        switch (kind) {
          case "array" -> new ArrayType(PrimitiveType.VOID);
          case "map" -> new MapType(PrimitiveType.VOID, PrimitiveType.VOID);
          case "struct" -> new StructType(fields);
          default -> throw new IllegalArgumentException("Unknown " + kind + " in " + text);
        };
    return new TypePattern.Nested(shape, parts);
  }

  private String word() {
    int start = position;
    while (position < text.length() && PUNCTUATION.indexOf(text.charAt(position)) < 0) {
      position++;
    }
    return text.substring(start, position).strip();
  }

  private void expect(String token) {
    if (!accept(token)) {
      throw new IllegalArgumentException("Expected " + token + " at " + position + " of " + text);
    }
  }

  private boolean accept(String token) {
    while (text.startsWith(" ", position)) {
      position++;
    }
    boolean found = text.startsWith(token, position);
    position += found ? token.length() : 0;
    return found;
  }
}
