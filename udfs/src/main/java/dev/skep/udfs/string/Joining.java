package dev.skep.udfs.string;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.registry.TypingRule;
import dev.skep.udfs.type.ArrayType;
import dev.skep.udfs.type.CharType;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.TypeFamilies;
import dev.skep.udfs.type.VarcharType;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.Characters;
import dev.skep.udfs.value.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Functions that put texts together. */
public final class Joining {
  private Joining() {}

  @Builtin(
      name = "concat",
      usage = "concat(text, ...)",
      help =
          "The texts one after another, or NULL if any is NULL. The operator `||` does the same.",
      example = "concat('bee', 'hive')",
      result = "beehive")
  @Typing(SumOfLengths.class)
  public static Text concat(ResultBuffer result, Text... texts) {
    ByteSink out = result.begin();
    for (Text text : texts) {
      out.writeBytes(text);
    }
    return result.finish();
  }

  @Builtin(
      name = "concat_ws",
      usage = "concat_ws(separator, text_or_array, ...)",
      help =
          "The texts, and the elements of arrays of texts, with the separator between them. A NULL argument is left out; a NULL element is written as `null`.",
      example = "concat_ws('-', 'a', NULL, array('b', 'c'))",
      result = "a-b-c")
  @Typing(TextsAndArrays.class)
  public static Text concatWithSeparator(
      ResultBuffer result, Text separator, @Nullable Object... parts) {
    ByteSink out = result.begin();
    for (Object part : parts) {
      if (part instanceof List<?> elements) {
        for (Object element : elements) {
          out.writeBytes(element == null ? Text.of("null") : (Text) element);
          out.writeBytes(separator);
        }
      } else if (part != null) {
        out.writeBytes((Text) part);
        out.writeBytes(separator);
      }
    }
    out.resize(Math.max(0, out.size() - separator.length()));
    return result.finish();
  }

  @Builtin(
      name = "repeat",
      usage = "repeat(text, count)",
      help = "The text that many times over.",
      example = "repeat('bz', 3)",
      result = "bzbzbz")
  public static Text repeat(ResultBuffer result, Text text, int count) {
    ByteSink out = result.begin((long) text.length() * count);
    for (int i = 0; i < count && text.length() > 0; i++) {
      out.writeBytes(text);
    }
    return result.finish();
  }

  @Builtin(
      name = "space",
      usage = "space(count)",
      help = "That many spaces.",
      example = "concat('a', space(2), 'b')",
      result = "a  b")
  public static Text space(ResultBuffer result, int count) {
    return repeat(result, Text.of(" "), count);
  }

  @Builtin(
      name = "lpad",
      usage = "lpad(text, length, filler)",
      help =
          "The text made this long, by repeating the filler before it or by cutting its end. NULL if the filler is empty.",
      example = "lpad('7', 3, '0')",
      result = "007")
  public static @Nullable Text padLeft(ResultBuffer result, Text text, int length, Text filler) {
    return pad(result, text, length, filler, true);
  }

  @Builtin(
      name = "rpad",
      usage = "rpad(text, length, filler)",
      help =
          "The text made this long, by repeating the filler after it or by cutting its end. NULL if the filler is empty.",
      example = "rpad('b', 4, 'z')",
      result = "bzzz")
  public static @Nullable Text padRight(ResultBuffer result, Text text, int length, Text filler) {
    return pad(result, text, length, filler, false);
  }

  private static @Nullable Text pad(
      ResultBuffer result, Text text, int length, Text filler, boolean before) {
    int fillerLength = Characters.count(filler);
    if (fillerLength == 0 || length < 0) {
      return null;
    }
    int missing = length - Characters.count(text);
    if (missing <= 0) {
      return Characters.truncate(text, length);
    }
    ByteSink out = result.begin((long) missing * filler.length() / fillerLength);
    if (!before) {
      out.writeBytes(text);
    }
    for (; missing > 0; missing -= fillerLength) {
      out.writeBytes(Characters.truncate(filler, missing));
    }
    if (before) {
      out.writeBytes(text);
    }
    return result.finish();
  }

  @Builtin(
      name = "quote",
      usage = "quote(text)",
      help = "The text in single quotes, with a backslash before each one inside it.",
      example = "quote(\"o'clock\")",
      result = "'o\\'clock'")
  public static Text quote(Text text) {
    return Text.of("'" + text.toString().replace("'", "\\'") + "'");
  }

  /** CHAR and VARCHAR arguments give a CHAR or VARCHAR as long as all of them, if there is one. */
  public static final class SumOfLengths implements TypingRule {
    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      long length = 0;
      boolean fixed = true;
      for (Argument argument : arguments) {
        if (argument.type() instanceof CharType type) {
          length += type.length();
        } else if (argument.type() instanceof VarcharType type) {
          length += type.length();
          fixed = false;
        } else {
          return inferred;
        }
      }
      if (length == 0 || length > (fixed ? CharType.MAX_LENGTH : VarcharType.MAX_LENGTH)) {
        return inferred;
      }
      return new Signature(
          inferred.name(),
          inferred.parameterTypes(),
          fixed ? new CharType((int) length) : new VarcharType((int) length));
    }
  }

  /** Makes each argument a string, or an array of them. */
  public static final class TextsAndArrays implements TypingRule {
    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      List<DataType> types = new ArrayList<>();
      for (Argument argument : arguments) {
        DataType part =
            argument.type() instanceof ArrayType array ? array.element() : argument.type();
        if (TypeFamilies.isNested(part)) {
          throw new SkepException(
              inferred.name() + " takes strings and arrays of strings, not " + argument.type());
        }
        types.add(
            argument.type() instanceof ArrayType
                ? new ArrayType(PrimitiveType.STRING)
                : PrimitiveType.STRING);
      }
      return new Signature(inferred.name(), types, inferred.resultType());
    }
  }
}
