package dev.skep.runtime.warehouse.store;

import dev.skep.runtime.catalog.Partition;
import dev.skep.runtime.catalog.PartitionNames;
import dev.skep.runtime.catalog.Table;
import dev.skep.runtime.place.Place;
import dev.skep.runtime.place.PlaceIndex;
import dev.skep.runtime.place.Places;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table with its partitions. Only the one that {@link Draft#edit} returns may be changed. */
public final class TableState {
  private final Places places;
  private Table table;
  private final NavigableMap<String, Partition> partitions = new TreeMap<>();
  private @Nullable PlaceIndex<Partition> byDirectory;

  /** A table that has no partitions yet. */
  public TableState(Table table, Places places) {
    this.table = table;
    this.places = places;
  }

  TableState copy() {
    TableState copy = new TableState(table, places);
    copy.partitions.putAll(partitions);
    return copy;
  }

  public Table table() {
    return table;
  }

  /** Replaces the definition, which keeps its name. */
  public void redefine(Table newTable) {
    table = newTable;
    byDirectory = null;
  }

  /** The partitions in the order of their names. A table without partition columns has one. */
  public List<Partition> partitions() {
    if (table.isPartitioned() || table.kind() == Table.Kind.VIEW) {
      return List.copyOf(partitions.values());
    }
    return List.of(new Partition(List.of(), table.storage(), Map.of()));
  }

  public Optional<Partition> partition(List<String> values) {
    return table.isPartitioned()
        ? Optional.ofNullable(partitions.get(nameOf(values)))
        : partitions().stream().findFirst();
  }

  public String nameOf(List<String> values) {
    return PartitionNames.of(table.partitionColumns(), values);
  }

  /** Where a partition with these values lies unless it is told otherwise. */
  public String defaultLocation(List<String> values) {
    String location = table.storage().location();
    return location.isEmpty() ? "" : places.at(location).child(nameOf(values)).uri();
  }

  public void put(Partition partition) {
    remove(partition.values());
    partitions.put(nameOf(partition.values()), partition);
    if (byDirectory != null) {
      byDirectory.add(directoryOf(partition), partition);
    }
  }

  public void remove(List<String> values) {
    Partition removed = partitions.remove(nameOf(values));
    if (removed != null && byDirectory != null) {
      byDirectory.remove(directoryOf(removed), removed);
    }
  }

  public boolean hasFiles() {
    return table.kind() != Table.Kind.VIEW;
  }

  /** The table's own directory, if it {@link #hasFiles}. */
  public Place directory() {
    return places.at(table.storage().location());
  }

  public Place directoryOf(Partition partition) {
    return places.at(partition.storage().location());
  }

  /** The table's directory, and those of the partitions that lie outside it. */
  public Set<Place> roots() {
    Set<Place> roots = new LinkedHashSet<>();
    if (hasFiles()) {
      Place own = directory();
      roots.add(own);
      partitions.values().stream()
          .map(this::directoryOf)
          .filter(place -> !own.contains(place))
          .forEach(roots::add);
    }
    return roots;
  }

  /**
   * The table's directories that hold rows at, above or under a place, and its own if it is under.
   */
  Stream<Place> directoriesAround(Place place) {
    if (!hasFiles()) {
      return Stream.empty();
    }
    if (byDirectory == null) {
      PlaceIndex<Partition> index = new PlaceIndex<>();
      partitions().forEach(partition -> index.add(directoryOf(partition), partition));
      byDirectory = index;
    }
    return Stream.concat(
        byDirectory.overlapping(place).map(this::directoryOf),
        Stream.of(directory()).filter(place::contains));
  }
}
