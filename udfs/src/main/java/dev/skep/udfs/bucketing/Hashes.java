package dev.skep.udfs.bucketing;

import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.type.DataType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions that hash a row's values. */
public final class Hashes {
  private Hashes() {}

  @Builtin(
      name = "hash",
      usage = "hash(a, ...)",
      help = "Hive's first hash of the values, which tables of bucketing version 1 use.",
      example = "hash('abc')",
      result = "96354")
  public static int hash(CallSite site, @Nullable Object... values) {
    return HashVersion.JAVA.ofAll(site.signature().parameterTypes(), Arrays.asList(values));
  }

  @Builtin(
      name = "murmur_hash",
      usage = "murmur_hash(a, ...)",
      help = "Hive's Murmur3 hash of the values, which tables of bucketing version 2 use.",
      example = "murmur_hash('abc')",
      result = "-885266671")
  public static int murmurHash(CallSite site, @Nullable Object... values) {
    return HashVersion.MURMUR.ofAll(site.signature().parameterTypes(), Arrays.asList(values));
  }

  @Builtin(
      name = "$bucket",
      usage = "$bucket(version, count, a, ...)",
      help = "Which of count buckets Hive puts these values in, counting from 0.",
      example = "$bucket(1, 4, 7)",
      result = "3")
  public static int bucket(CallSite site, int version, int count, @Nullable Object... values) {
    List<DataType> types = site.signature().parameterTypes();
    HashVersion hash = version == 2 ? HashVersion.MURMUR : HashVersion.JAVA;
    return (hash.ofAll(types.subList(2, types.size()), Arrays.asList(values)) & Integer.MAX_VALUE)
        % count;
  }
}
