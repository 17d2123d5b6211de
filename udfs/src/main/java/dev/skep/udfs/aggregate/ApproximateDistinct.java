package dev.skep.udfs.aggregate;

import dev.skep.udfs.function.AggregateState;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.ValueCodec;
import dev.skep.udfs.value.ByteSink;
import dev.skep.udfs.value.ByteSource;
import dev.skep.udfs.value.Words;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts distinct hashes exactly while they are few, and then estimates by HyperLogLog. */
@Builtin(
    name = "approx_distinct",
    usage = "approx_distinct(value)",
    help =
        "Estimates the number of distinct values that are not NULL, in fixed memory. It is exact up to 1,000, and beyond that typically within 1%.",
    example = "SELECT approx_distinct(x) FROM (SELECT explode(array(5, 7, 5)) x) t",
    result = "2")
public final class ApproximateDistinct implements AggregateState {
  private static final int MAX_EXACT = 1000;
  private static final int INDEX_BITS = 14;
  private static final int REGISTERS = 1 << INDEX_BITS;

  private final DataType type;
  private final ByteSink encoded = new ByteSink();
  private final Set<Long> hashes = new HashSet<>();

  /**
   * For each slice of the hashes, one more than the most leading zeros seen in their other bits.
   */
  private byte @Nullable [] registers;

  public ApproximateDistinct(CallSite site) {
    type = site.signature().parameterTypes().get(0);
  }

  public void add(Object value) {
    encoded.clear();
    ValueCodec.write(type, value, encoded);
    addHash(Words.hash(encoded.bytes(), 0, encoded.size()));
  }

  private void addHash(long hash) {
    if (registers != null) {
      int index = (int) hash & (REGISTERS - 1);
      registers[index] =
          (byte) Math.max(registers[index], Long.numberOfLeadingZeros(hash | (REGISTERS - 1)) + 1);
    } else if (hashes.add(hash) && hashes.size() > MAX_EXACT) {
      switchToRegisters();
    }
  }

  private byte[] switchToRegisters() {
    byte[] created = new byte[REGISTERS];
    registers = created;
    hashes.forEach(this::addHash);
    hashes.clear();
    return created;
  }

  @Override
  public void reset() {
    hashes.clear();
    registers = null;
  }

  @Override
  public void write(ByteSink out) {
    out.writeBoolean(registers == null);
    if (registers == null) {
      out.writeVarLong(hashes.size());
      hashes.forEach(out::writeLong);
    } else {
      out.writeBytes(registers, 0, REGISTERS);
    }
  }

  @Override
  public void merge(ByteSource in) {
    if (in.readBoolean()) {
      for (int left = in.readVarInt(); left > 0; left--) {
        addHash(in.readLong());
      }
      return;
    }
    byte[] own = registers == null ? switchToRegisters() : registers;
    for (int i = 0; i < REGISTERS; i++) {
      own[i] = (byte) Math.max(own[i], in.readByte());
    }
  }

  /** Flajolet's estimate, with linear counting while many registers are empty. */
  @Override
  public Long finish() {
    if (registers == null) {
      return (long) hashes.size();
    }
    double inverses = 0;
    int empty = 0;
    for (byte register : registers) {
      inverses += Math.scalb(1.0, -register);
      empty += register == 0 ? 1 : 0;
    }
    double estimate = 0.7213 / (1 + 1.079 / REGISTERS) * REGISTERS * REGISTERS / inverses;
    boolean sparse = empty > 0 && estimate <= 3.0 * REGISTERS;
    return Math.round(sparse ? REGISTERS * Math.log((double) REGISTERS / empty) : estimate);
  }

  @Override
  public long footprint() {
    return 256 + 64L * hashes.size() + (registers == null ? 0 : REGISTERS);
  }
}
