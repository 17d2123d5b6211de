package dev.skep.runtime.codegen;

import dev.skep.runtime.spec.Channel;
import dev.skep.runtime.spec.Input;
import dev.skep.udfs.SkepException;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.commons.compiler.InternalCompilerException;
import org.codehaus.commons.compiler.util.reflect.ByteArrayClassLoader;
import org.codehaus.janino.ClassLoaderIClassLoader;
import org.codehaus.janino.IClassLoader;
import org.codehaus.janino.Parser;
import org.codehaus.janino.Scanner;
import org.codehaus.janino.UnitCompiler;
import org.codehaus.janino.util.ClassFile;
import org.jspecify.annotations.Nullable;

/**
 * Generates and compiles pipelines. It remembers the latest classes by their source, so a pipeline
 * that recurs skips Janino and keeps the machine code that the JIT has made for it.
 */
public final class PipelineCompiler {
  private static final int REMEMBERED_CLASSES = 512;

  private final ClassLoader parent = CompiledPipeline.class.getClassLoader();
  private final IClassLoader knownTypes = new ClassLoaderIClassLoader(parent);
  private final Map<String, Class<? extends CompiledPipeline>> classes =
      new LinkedHashMap<>(16, 0.75f, true);

  public PipelineFactory compile(Input input) {
    ClassBuilder code = new ClassBuilder();
    new StepCode(code, new SourceCode(code).read(input), false).emit(input.steps());
    return factory(code);
  }

  public PipelineFactory compile(Channel channel) {
    ClassBuilder code = new ClassBuilder();
    new StepCode(code, new ShuffleCode(code).receive(channel), false).emit(channel.steps());
    return factory(code);
  }

  private synchronized PipelineFactory factory(ClassBuilder code) {
    Class<? extends CompiledPipeline> type = classes.computeIfAbsent(code.source(), this::load);
    if (classes.size() > REMEMBERED_CLASSES) {
      classes.remove(classes.keySet().iterator().next());
    }
    return new PipelineFactory(type, code.resources());
  }

  private Class<? extends CompiledPipeline> load(String source) {
    try {
      Map<String, byte[]> bytecode = new HashMap<>();
      Parser parser = new Parser(new Scanner(null, new StringReader(source)));
      new UnitCompiler(parser.parseAbstractCompilationUnit(), knownTypes)
          .compileUnit(
              false,
              false,
              false,
              file -> bytecode.put(file.getThisClassName(), file.toByteArray()));
      return new ByteArrayClassLoader(bytecode, parent)
          .loadClass(ClassBuilder.NAME)
          .asSubclass(CompiledPipeline.class);
    } catch (CompileException
        | InternalCompilerException
        | IOException
        | ClassNotFoundException e) {
      if (exceedsClassFormat(e)) {
        throw new SkepException(
            "The statement has too many expressions to compile as one; split it into several", e);
      }
      throw new IllegalStateException("Generated code does not compile:\n" + source, e);
    }
  }

  private static boolean exceedsClassFormat(@Nullable Throwable failure) {
    return failure != null
        && (failure instanceof ClassFile.ClassFileException
            || String.valueOf(failure.getMessage()).contains("beyond 64 KB")
            || exceedsClassFormat(failure.getCause()));
  }
}
