package dev.skep.runtime.warehouse;

import org.apache.hadoop.conf.Configuration;

/** One session's way into the warehouse. It holds the session's temporary tables. */
public final class Warehouse implements AutoCloseable {
  private Warehouse() {}

  /** The warehouse that {@code hive.metastore.warehouse.dir} names. Opening it writes nothing. */
  public static Warehouse open(Configuration configuration) {
    throw new UnsupportedOperationException();
  }

  /** Starts a statement, under the session's present settings. */
  public Transaction begin(Configuration settings) {
    throw new UnsupportedOperationException();
  }

  /** Removes the temporary tables. */
  @Override
  public void close() {
    throw new UnsupportedOperationException();
  }
}
