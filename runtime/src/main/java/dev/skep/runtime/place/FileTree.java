package dev.skep.runtime.place;

import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Lists a directory with all that a reader of a table would find under it. */
public final class FileTree {
  private FileTree() {}

  /**
   * The files under a place, and the hidden directories, which are not entered, by their relative
   * paths. If the place is itself a file, its path is empty.
   */
  public static SortedMap<String, Item> under(Place top) throws IOException {
    SortedMap<String, Item> found = new TreeMap<>();
    List<Item> children = top.list();
    if (children.isEmpty()) {
      top.stat().filter(item -> !item.directory()).ifPresent(file -> found.put("", file));
    }
    collect(top, children, found);
    return found;
  }

  private static void collect(Place top, List<Item> items, SortedMap<String, Item> found)
      throws IOException {
    for (Item item : items) {
      if (item.directory() && !item.hidden()) {
        collect(top, item.place().list(), found);
      } else {
        found.put(top.pathTo(item.place()), item);
      }
    }
  }
}
