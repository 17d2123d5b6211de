package dev.skep.udfs.datetime;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.cast.Casts;
import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Constant;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.registry.TypingRule;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.TypeFamilies;
import dev.skep.udfs.type.TypeParser;
import dev.skep.udfs.value.Text;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** {@code CAST(value AS type FORMAT pattern)} at one call site. */
public final class FormattedCast {
  private final SqlPattern pattern;
  private final UnaryOperator<@Nullable Object> toTarget;
  private final @Nullable SqlPatternReader reader;

  public FormattedCast(CallSite site) {
    pattern = SqlPattern.of(String.valueOf(site.arguments().get(2).value()));
    DataType target = site.signature().resultType();
    boolean writes = TypeFamilies.isText(target);
    toTarget =
        Casts.converter(
            writes ? PrimitiveType.STRING : PrimitiveType.TIMESTAMP, target, site.environment());
    reader =
        writes ? null : new SqlPatternReader(pattern, new StatementClock(site).now().toLocalDate());
  }

  @Builtin(
      name = "cast_format",
      usage = "CAST(value AS type FORMAT pattern)",
      help =
          "Writes a date or timestamp as text, or reads one from text, in a SQL:2016 pattern of elements such as YYYY, MM, MON, DD, HH24, MI, SS, FF3 and AM. Text that does not fit gives NULL.",
      example = "CAST('15 May 2024 4 pm' AS TIMESTAMP FORMAT 'DD MON YYYY HH12 AM')",
      result = "2024-05-15 16:00:00")
  @Typing(Rule.class)
  public static @Nullable Object cast(
      FormattedCast cast, Object value, @Constant Text type, @Constant Text pattern) {
    return cast.toTarget.apply(
        cast.reader == null
            ? Text.of(SqlPatternWriter.write(cast.pattern, (LocalDateTime) value))
            : cast.reader.read(value.toString()));
  }

  /** Checks the direction of the cast, and that the pattern serves it. */
  public static final class Rule implements TypingRule {
    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      DataType from = arguments.get(0).type();
      DataType to = TypeParser.parse(String.valueOf(arguments.get(1).value()));
      SqlPattern pattern = SqlPattern.of(Objects.toString(arguments.get(2).value(), ""));
      boolean writes = TypeFamilies.isText(to);
      boolean allowed =
          from == PrimitiveType.VOID
              || (writes ? TypeFamilies.isDateTime(from) : TypeFamilies.isText(from));
      if (!allowed || !(writes || TypeFamilies.isDateTime(to))) {
        throw new SkepException(
            "CAST with FORMAT converts between text and a date or timestamp, not from "
                + from
                + " to "
                + to);
      }
      if (writes) {
        SqlPatternWriter.check(pattern);
      } else {
        SqlPatternReader.check(pattern);
      }
      DataType source = writes ? PrimitiveType.TIMESTAMP : PrimitiveType.STRING;
      return new Signature(
          inferred.name(), List.of(source, PrimitiveType.STRING, PrimitiveType.STRING), to);
    }
  }
}
