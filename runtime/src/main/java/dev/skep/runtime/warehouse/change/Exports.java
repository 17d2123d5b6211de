package dev.skep.runtime.warehouse.change;

import dev.skep.runtime.catalog.Destination;
import dev.skep.runtime.catalog.StagedFile;
import dev.skep.runtime.catalog.Table;
import dev.skep.runtime.catalog.TableName;
import dev.skep.runtime.commit.Writability;
import dev.skep.runtime.place.Item;
import dev.skep.runtime.place.Place;
import dev.skep.runtime.warehouse.store.Draft;
import dev.skep.udfs.SkepException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** INSERT OVERWRITE [LOCAL] DIRECTORY, which replaces only what a job wrote. */
public final class Exports {
  /** The names that Hive, MapReduce and Spark give their output. */
  private static final String JOB_OUTPUT =
      "(0\\d{5}_\\d+|part-([mr]-)?\\d{5}(-[0-9a-f-]+c\\d+(\\.[a-z]+)?)?)(_copy_\\d+)*"
          + "(\\.(gz|deflate|bz2|snappy|lz4|zst|avro|orc|parquet))*";

  private final Draft draft;
  private final Ownership ownership;

  Exports(Draft draft, Ownership ownership) {
    this.draft = draft;
    this.ownership = ownership;
  }

  /** The directory that an export replaces, if it may. */
  public Place check(Destination.IntoDirectory into) throws IOException {
    Place directory =
        into.local() ? draft.places().typedLocal(into.path()) : draft.places().typed(into.path());
    ownership.requireClearable(directory, directory);
    Writability.require(directory);
    if (tableAt(directory).isEmpty()) {
      requireOnlyJobOutput(directory);
    }
    return directory;
  }

  /** The table whose rows lie right in this directory. */
  private Optional<Table> tableAt(Place directory) throws IOException {
    for (Draft.Use use : draft.uses(directory, directory)) {
      if (use.directory().equals(directory)) {
        return Optional.of(use.table());
      }
    }
    return Optional.empty();
  }

  private void requireOnlyJobOutput(Place directory) throws IOException {
    draft.snapshot().watch(directory);
    for (Item item : directory.list()) {
      if (!item.hidden() && (item.directory() || !item.name().matches(JOB_OUTPUT))) {
        throw new SkepException(
            "Cannot replace the files in "
                + directory
                + ": it holds other files than job output, such as "
                + item.name()
                + "; choose an empty or new directory");
      }
    }
  }

  public void write(Destination.IntoDirectory into, List<StagedFile> files) throws IOException {
    Place directory = check(into);
    TableName table = tableAt(directory).map(Ownership::history).orElse(null);
    draft.files().clear(directory, table, false);
    draft.files().makeDirectory(directory);
    for (StagedFile file : files) {
      draft.files().publish(draft.places().typed(file.path()), directory.child(file.name()), table);
    }
  }
}
