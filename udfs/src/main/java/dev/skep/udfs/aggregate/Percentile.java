package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Constant;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.registry.Typing;
import dev.skep.udfs.registry.TypingRule;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.type.ValueCodec;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Values;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Exact percentiles. The fractions need not be constant: those of the group's first row count. */
public abstract class Percentile extends Distribution<ValueCounts> {
  private final Signature signature;
  private final boolean interpolates;
  private final boolean descending;
  private @Nullable Object fractions;

  Percentile(CallSite site, boolean interpolates) {
    super(new ValueCounts());
    this.signature = site.signature();
    this.interpolates = interpolates;
    this.descending =
        site.arguments().size() > 2 && Boolean.TRUE.equals(site.arguments().get(2).value());
  }

  final void accumulate(double value, Object wanted) {
    if (fractions == null) {
      Fractions.check(signature.name(), wanted);
      fractions = Values.retain(wanted);
    }
    counts.add(value);
  }

  @Override
  Object summarize() {
    return Fractions.map(Objects.requireNonNull(fractions), this::percentile);
  }

  private double percentile(double fraction) {
    double position = (counts.total - 1) * fraction;
    double below = Math.floor(position);
    double above = Math.ceil(position);
    double next = valueAt((long) above);
    double previous = interpolates ? valueAt((long) below) : next;
    return previous == next ? next : (above - position) * previous + (position - below) * next;
  }

  private double valueAt(long position) {
    long remaining = descending ? counts.total - 1 - position : position;
    int index = 0;
    while (remaining >= counts.counts[index]) {
      remaining -= counts.counts[index++];
    }
    return counts.values[index];
  }

  @Override
  public void reset() {
    super.reset();
    fractions = null;
  }

  @Override
  public void write(ByteSink out) {
    super.write(out);
    ValueCodec.write(signature.resultType(), fractions, out);
  }

  @Override
  public void merge(ByteSource in) {
    super.merge(in);
    Object others = ValueCodec.read(signature.resultType(), in);
    if (fractions == null) {
      fractions = others;
    }
  }

  /** The form of an ordinary call. */
  public abstract static class Plain extends Percentile {
    Plain(CallSite site, boolean interpolates) {
      super(site, interpolates);
    }

    public final void add(@Sql("primitive") double value, Object fractions) {
      accumulate(value, fractions);
    }
  }

  /** The form that the compiler makes of WITHIN GROUP. */
  public abstract static class WithinGroup extends Percentile {
    WithinGroup(CallSite site, boolean interpolates) {
      super(site, interpolates);
    }

    public final void add(
        Object fractions, @Sql("primitive") double value, @Constant boolean descending) {
      accumulate(value, fractions);
    }
  }

  /** Interpolates between two values. */
  @Builtin(
      name = {"percentile_cont", "percentile"},
      usage =
          "percentile_cont(number, fractions), percentile_cont(fractions) WITHIN GROUP (ORDER BY number)",
      help =
          "The exact value at a fraction, from 0 to 1, of the way through the sorted values, interpolated between the two nearest. An array of fractions gives an array. It holds every distinct value in memory, which percentile_approx does not.",
      example = "SELECT percentile(x, array(0.5, 1)) FROM (SELECT explode(array(1, 2, 3, 4)) x) t",
      result = "[2.5,4.0]")
  @Typing(Rule.class)
  public static final class Continuous extends Plain {
    public Continuous(CallSite site) {
      super(site, true);
    }
  }

  /** Picks one of the values. */
  @Builtin(
      name = "percentile_disc",
      usage =
          "percentile_disc(number, fractions), percentile_disc(fractions) WITHIN GROUP (ORDER BY number)",
      help = "Like percentile_cont, but gives the later of the two nearest values.",
      example =
          "SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY x) FROM (SELECT explode(array(1, 2, 3, 4)) x) t",
      result = "3.0")
  @Typing(Rule.class)
  public static final class Discrete extends Plain {
    public Discrete(CallSite site) {
      super(site, false);
    }
  }

  /** {@link Continuous}, in either direction. */
  @Overload("percentile_cont")
  @Typing(Rule.class)
  public static final class OrderedContinuous extends WithinGroup {
    public OrderedContinuous(CallSite site) {
      super(site, true);
    }
  }

  /** {@link Discrete}, in either direction. */
  @Overload("percentile_disc")
  @Typing(Rule.class)
  public static final class OrderedDiscrete extends WithinGroup {
    public OrderedDiscrete(CallSite site) {
      super(site, false);
    }
  }

  /** The result has the shape of the fractions. */
  public static final class Rule implements TypingRule {
    @Override
    public Signature apply(Signature inferred, List<Argument> arguments) {
      String name = inferred.name();
      boolean plain = arguments.size() == 2;
      DataType value = AsDoubles.convert(name, arguments.get(plain ? 0 : 1));
      DataType fractions = Fractions.type(name, arguments.get(plain ? 1 : 0));
      return new Signature(
          name,
          plain ? List.of(value, fractions) : List.of(fractions, value, PrimitiveType.BOOLEAN),
          fractions);
    }
  }
}
