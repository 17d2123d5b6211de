package dev.skep.runtime.codegen;

import java.util.Iterator;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * A run of statements that any of its parts may leave early, as AND, CASE and COALESCE need. One
 * that {@code spreads} moves parts into other methods, so those may then share only fields.
 */
final class Alternatives {
  private final ClassBuilder code;
  private final boolean spreads;

  Alternatives(ClassBuilder code, boolean spreads) {
    this.code = code;
    this.spreads = spreads;
  }

  /** Appends each part, which is told its number and the statement that leaves the run. */
  void emit(int parts, BiConsumer<Integer, String> part) {
    code.breakable(() -> emitWithin(parts, part));
  }

  /** The same, inside a block that {@code break} leaves. */
  void emitWithin(int parts, BiConsumer<Integer, String> part) {
    Iterator<Integer> numbers = IntStream.range(0, parts).iterator();
    while (numbers.hasNext() && !(spreads && code.isLong())) {
      part.accept(numbers.next(), "break;");
    }
    while (numbers.hasNext()) {
      ClassBuilder.Body method = code.method("boolean", "alternatives");
      code.line("if (%s) break;", method);
      code.in(
          method,
          () -> {
            do {
              part.accept(numbers.next(), "return true;");
            } while (numbers.hasNext() && !code.isLong());
            code.line("return false;");
          });
    }
  }
}
