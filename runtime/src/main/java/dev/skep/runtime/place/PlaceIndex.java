package dev.skep.runtime.place;

import java.util.LinkedHashSet;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Values filed under places, to be found by the places that they overlap. */
public final class PlaceIndex<V> {
  private final NavigableMap<String, Set<V>> byUri = new TreeMap<>();

  public void add(Place place, V value) {
    byUri.computeIfAbsent(key(place), unused -> new LinkedHashSet<>()).add(value);
  }

  public void remove(Place place, V value) {
    byUri.computeIfPresent(
        key(place), (unused, values) -> values.remove(value) && values.isEmpty() ? null : values);
  }

  /** The values at this very place. */
  public Stream<V> at(Place place) {
    return byUri.getOrDefault(key(place), Set.of()).stream();
  }

  /** The values at places under this one. */
  public Stream<V> below(Place place) {
    String key = key(place);
    String end = key.substring(0, key.length() - 1) + (char) ('/' + 1);
    return byUri.subMap(key, false, end, false).values().stream().flatMap(Set::stream);
  }

  /** The values at the places above this one. */
  public Stream<V> above(Place place) {
    return Stream.iterate(place, inner -> !inner.isRoot(), Place::parent)
        .flatMap(inner -> at(inner.parent()));
  }

  public Stream<V> overlapping(Place place) {
    return Stream.concat(Stream.concat(at(place), below(place)), above(place));
  }

  private static String key(Place place) {
    return place.isRoot() ? place.uri() : place.uri() + "/";
  }
}
