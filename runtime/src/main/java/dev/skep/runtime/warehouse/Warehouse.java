package dev.skep.runtime.warehouse;

import dev.skep.runtime.catalog.TableName;
import dev.skep.runtime.commit.CommitSettings;
import dev.skep.runtime.commit.Log;
import dev.skep.runtime.commit.StoredFormat;
import dev.skep.runtime.commit.Writability;
import dev.skep.runtime.place.Place;
import dev.skep.runtime.place.Places;
import dev.skep.runtime.warehouse.store.TableState;
import java.io.IOException;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One session's way into the warehouse. It holds the session's temporary tables. */
public final class Warehouse implements AutoCloseable {
  /** The setting that names the warehouse's directory. */
  public static final String DIRECTORY = "hive.metastore.warehouse.dir";

  private final StoredFormat format = new StoredFormat();
  private final String typedDirectory;
  private @Nullable String homeUri;
  private @Nullable SessionScratch scratch;
  private Map<TableName, TableState> temporaryTables = Map.of();

  private Warehouse(String typedDirectory) {
    this.typedDirectory = typedDirectory;
  }

  /** The warehouse that {@link #DIRECTORY} names. Opening it touches no file. */
  public static Warehouse open(Configuration configuration) {
    return new Warehouse(configuration.getTrimmed(DIRECTORY, "/user/hive/warehouse"));
  }

  /** Starts a statement, under the session's present settings. */
  public Transaction begin(Configuration settings) {
    return new WarehouseTransaction(this, settings);
  }

  synchronized Log log(Configuration settings) {
    Places places = new Places(settings);
    if (homeUri == null) {
      homeUri = places.typed(typedDirectory).child("_skep").uri();
    }
    return new Log(places.at(homeUri), places, format, CommitSettings.of(settings));
  }

  /** A new place in the session's scratch directory. */
  synchronized Place newScratch(Log log) throws IOException {
    if (scratch == null) {
      Writability.require(log.home().child("scratch"));
      scratch = new SessionScratch(log);
    }
    return scratch.newChild();
  }

  synchronized Map<TableName, TableState> temporaryTables() {
    return temporaryTables;
  }

  synchronized void setTemporaryTables(Map<TableName, TableState> tables) {
    temporaryTables = tables;
  }

  /** Removes the temporary tables. */
  @Override
  public synchronized void close() {
    temporaryTables = Map.of();
    try {
      if (scratch != null) {
        scratch.close();
      }
    } catch (IOException e) {
      // A later session finds that this one has ended, and removes the rest.
      LoggerFactory.getLogger(Warehouse.class).warn("Cannot remove the session's scratch", e);
    }
  }
}
