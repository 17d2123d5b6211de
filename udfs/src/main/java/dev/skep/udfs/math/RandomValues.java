package dev.skep.udfs.math;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Overload;
import dev.skep.udfs.value.Text;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The random numbers of one call site, which a retried task draws again in the same order. */
public final class RandomValues {
  private static final long UUID_VERSION_BITS = 0xF000L;
  private static final long UUID_VERSION_4 = 0x4000L;

  private final SplittableRandom unseeded;
  private @Nullable Random seeded;

  public RandomValues(CallSite site) {
    unseeded = new SplittableRandom(site.seed());
  }

  @Builtin(
      name = "rand",
      usage = "rand([seed])",
      help =
          "A random number from 0 up to 1, new for each row. With a seed, each task draws the same sequence, which is Hive's.",
      example = "rand(3)",
      result = "0.731057369148862",
      deterministic = false)
  public static double rand(RandomValues values) {
    return values.unseeded.nextDouble();
  }

  @Overload
  public static double rand(RandomValues values, @Nullable Long seed) {
    if (values.seeded == null) {
      values.seeded = new Random(seed == null ? 0 : seed);
    }
    return values.seeded.nextDouble();
  }

  @Builtin(
      name = "uuid",
      usage = "uuid()",
      help =
          "A random identifier of 36 characters, new for each row. It is no secret: others can be predicted from it.",
      example = "length(uuid())",
      result = "36",
      deterministic = false)
  public static Text uuid(RandomValues values) {
    long high = (values.unseeded.nextLong() & ~UUID_VERSION_BITS) | UUID_VERSION_4;
    long low = (values.unseeded.nextLong() >>> 2) | Long.MIN_VALUE;
    return Text.of(new UUID(high, low).toString());
  }
}
