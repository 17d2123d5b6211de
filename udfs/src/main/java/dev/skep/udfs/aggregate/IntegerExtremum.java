package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.registry.TypingRule;
import dev.skep.udfs.type.PrimitiveType;
import java.util.List;

/** The least or greatest integer, of any width. */
public abstract class IntegerExtremum extends LongExtremum {
  private final PrimitiveType type;

  IntegerExtremum(CallSite site) {
    super(site);
    type = (PrimitiveType) site.signature().resultType();
  }

  public final void add(@Sql("integer") long value) {
    offer(value);
  }

  @Override
  Object best() {
    return switch (type) {
      case TINYINT -> (byte) best;
      case SMALLINT -> (short) best;
      case INT -> (int) best;
      default -> best;
    };
  }

  /** The least. */
  @Overload("min")
  @Typing(IntegerExtremum.Rule.class)
  public static final class Min extends IntegerExtremum {
    public Min(CallSite site) {
      super(site);
    }
  }

  /** The greatest. */
  @Overload("max")
  @Typing(IntegerExtremum.Rule.class)
  public static final class Max extends IntegerExtremum {
    public Max(CallSite site) {
      super(site);
    }
  }

  /** Every integer is read as a BIGINT, and the result has the argument's own type. */
  public static final class Rule implements TypingRule {
    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      return new Signature(inferred.name(), List.of(PrimitiveType.BIGINT), arguments.get(0).type());
    }
  }
}
