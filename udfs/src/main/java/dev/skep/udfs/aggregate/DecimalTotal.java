package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.type.DecimalType;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** A count, and an exact sum of decimals of one scale. Those that fit a long are added as one. */
public abstract class DecimalTotal extends IntegerTotal {
  final CallSite site;
  private final DecimalType type;

  /** The unscaled sum of the values that do not fit a long. */
  private BigInteger large = BigInteger.ZERO;

  /** Sums the site's argument at that position. */
  DecimalTotal(CallSite site, int position) {
    this.site = site;
    this.type = (DecimalType) site.signature().parameterTypes().get(position);
  }

  final void accumulate(BigDecimal value) {
    if (value.precision() <= DecimalType.MAX_COMPACT_PRECISION) {
      accumulate(value.scaleByPowerOfTen(type.scale()).longValue());
    } else {
      count++;
      large = large.add(value.unscaledValue());
    }
  }

  final @Nullable BigDecimal sum() {
    if (count == 0) {
      return null;
    }
    return carries == 0 && large.signum() == 0
        ? BigDecimal.valueOf(low, type.scale())
        : new BigDecimal(wideTotal().add(large), type.scale());
  }

  /** The average, rounded half up to this many decimals. */
  final @Nullable BigDecimal average(int scale) {
    BigDecimal sum = sum();
    return sum == null ? null : sum.divide(BigDecimal.valueOf(count), scale, RoundingMode.HALF_UP);
  }

  /** Ten more digits make room for ten billion rows. */
  static DecimalType sumType(DecimalType argument) {
    return new DecimalType(
        Math.min(DecimalType.MAX_PRECISION, argument.precision() + 10), argument.scale());
  }

  /** Four more decimals, as far as the digits allow. */
  static DecimalType averageType(DecimalType argument) {
    int more = Math.min(4, DecimalType.MAX_PRECISION - argument.precision());
    return new DecimalType(argument.precision() + more, argument.scale() + more);
  }

  final DecimalType type() {
    return type;
  }

  @Override
  public void reset() {
    super.reset();
    large = BigInteger.ZERO;
  }

  @Override
  public void write(ByteSink out) {
    super.write(out);
    if (!type.isCompact()) {
      out.writeText(large.signum() == 0 ? new Text() : Text.of(large.toByteArray()));
    }
  }

  @Override
  public void merge(ByteSource in) {
    super.merge(in);
    int length = type.isCompact() ? 0 : in.readVarInt();
    if (length > 0) {
      large = large.add(new BigInteger(in.bytes(), in.position(), length));
      in.skip(length);
    }
  }
}
