package dev.skep.udfs.string;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.cast.ValueText;
import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.registry.TypingRule;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.TypeFamilies;
import dev.skep.udfs.value.Text;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.HexFormat;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Functions that lay values out by a pattern. */
public final class Formatting {
  /** As many digits after the point as a double can have. */
  private static final int MAX_DIGITS = 340;

  private Formatting() {}

  @Builtin(
      name = "printf",
      usage = "printf(format, value, ...)",
      help =
          "The values laid out by a format of java.util.Formatter. A decimal is passed as a double.",
      example = "printf('%s has %.1f kg', 'hive', 12.25)",
      result = "hive has 12.3 kg")
  public static Text printf(CallSite site, Text format, @Nullable Object... values) {
    @Nullable Object[] arguments = new Object[values.length];
    for (int i = 0; i < values.length; i++) {
      Object value = values[i];
      arguments[i] =
          value == null
              ? null
              : formattable(site, site.signature().parameterTypes().get(i + 1), value);
    }
    try {
      return Text.of(String.format(Locale.US, format.toString(), arguments));
    } catch (IllegalFormatException e) {
      throw new SkepException(
          "The format '" + format + "' of printf does not fit its arguments: " + e.getMessage(), e);
    }
  }

  private static Object formattable(CallSite site, DataType type, Object value) {
    if (value instanceof BigDecimal decimal) {
      return decimal.doubleValue();
    }
    if (type == PrimitiveType.BINARY) {
      return HexFormat.ofDelimiter(" ").formatHex(((Text) value).toByteArray());
    }
    return TypeFamilies.isNumeric(type) || type == PrimitiveType.BOOLEAN
        ? value
        : ValueText.of(type, value, site.environment().zone());
  }

  @Builtin(
      name = "format_number",
      usage = "format_number(number, digits_or_pattern)",
      help =
          "The number with commas between thousands and that many digits after the point, rounded half to even; or laid out by a pattern of java.text.DecimalFormat.",
      example = "format_number(12345.678, 2)",
      result = "12,345.68")
  public static Text formatNumber(NumberLayout layout, @Sql("numeric") Object number, int digits) {
    if (digits < 0 || digits > MAX_DIGITS) {
      throw new SkepException(
          "format_number takes from 0 to " + MAX_DIGITS + " digits, not " + digits);
    }
    return formatNumber(
        layout, number, Text.of(digits == 0 ? "#,##0" : "#,##0." + "0".repeat(digits)));
  }

  @Overload
  @Typing(TextPattern.class)
  public static Text formatNumber(
      NumberLayout layout, @Sql("numeric") Object number, Text pattern) {
    return Text.of(layout.formats.of(pattern).format(number));
  }

  /** A fraction would convert to a pattern, whose digits would then be printed with the number. */
  public static final class TextPattern implements TypingRule {
    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      DataType given = arguments.get(1).type();
      if (!TypeFamilies.isText(given) && given != PrimitiveType.VOID) {
        throw new SkepException(
            "format_number takes a whole number of digits or a pattern, not " + given);
      }
      return inferred;
    }
  }

  /** The pattern of one call of {@code format_number}. */
  public static final class NumberLayout {
    private final Compiled<DecimalFormat> formats;

    public NumberLayout(CallSite site) {
      formats = new Compiled<>(site, 1, NumberLayout::compile);
    }

    private static DecimalFormat compile(Text pattern) {
      try {
        DecimalFormat format =
            new DecimalFormat(pattern.toString(), DecimalFormatSymbols.getInstance(Locale.US));
        // An empty pattern allows two billion digits, and the JDK then tries to write them.
        format.setMaximumFractionDigits(Math.min(MAX_DIGITS, format.getMaximumFractionDigits()));
        return format;
      } catch (IllegalArgumentException e) {
        throw new SkepException("Bad pattern for format_number: " + e.getMessage(), e);
      }
    }
  }
}
