package dev.skep.runtime.warehouse;

import dev.skep.runtime.catalog.DataFile;
import dev.skep.runtime.catalog.Storage;
import dev.skep.runtime.commit.Log;
import dev.skep.runtime.place.Item;
import dev.skep.runtime.place.Place;
import dev.skep.runtime.warehouse.change.TableWrites;
import dev.skep.udfs.SkepException;
import dev.skep.udfs.Suggestions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the files that a LOAD names, and readies them for its commit. */
final class LoadSources {
  private final Load load;
  private final Log log;

  LoadSources(Load load, Log log) {
    this.load = load;
    this.log = log;
  }

  /** The files, once each has passed the check. */
  List<Item> find(Storage target, Load.Check check) throws IOException {
    Place source =
        load.local() ? log.places().typedLocal(load.source()) : log.places().typed(load.source());
    Optional<Item> literal = source.stat();
    List<Item> matches =
        literal.isPresent() ? List.of(literal.get()) : visible(log.places().matches(source));
    if (matches.isEmpty()) {
      throw new SkepException("No files match " + source + hint(source));
    }
    List<Item> files = new ArrayList<>();
    for (Item match : matches) {
      files.addAll(match.directory() ? visible(match.place().list()) : List.of(match));
    }
    if (files.isEmpty()) {
      throw new SkepException("No files to load in " + source);
    }
    for (Item file : files) {
      requireLoadable(file);
      check.inspect(new DataFile(file.place().uri(), file.length(), ""), target);
    }
    return files;
  }

  private static List<Item> visible(List<Item> items) {
    return items.stream().filter(item -> !item.hidden()).toList();
  }

  private String hint(Place source) throws IOException {
    String nearest =
        Suggestions.hint(source.name(), source.parent().list().stream().map(Item::name).toList());
    if (nearest.isEmpty()
        && !load.local()
        && !load.source().contains(":")
        && log.places().typedLocal(load.source()).exists()) {
      return "; it is on this machine, so say LOAD DATA LOCAL INPATH";
    }
    return nearest;
  }

  private void requireLoadable(Item file) {
    if (file.directory()) {
      throw new SkepException(
          "Cannot load "
              + file.place().parent()
              + ": it holds the directory "
              + file.name()
              + "; name the files with a pattern");
    }
    if (file.hidden()) {
      throw new SkepException(
          "Cannot load "
              + file.place()
              + ": tables ignore files whose names start with _ or .; rename it");
    }
    if (!load.local()
        && log.home().contains(file.place())
        && !log.home().child("scratch").contains(file.place())) {
      throw new SkepException(
          "Cannot load " + file.place() + ": it is part of Skep's catalog and log");
    }
  }

  /** Copies into a directory those files that must stay where they are. */
  List<TableWrites.Incoming> stage(List<Item> files, Place directory) throws IOException {
    directory.makeDirectories();
    List<TableWrites.Incoming> incoming = new ArrayList<>();
    for (Item file : files) {
      boolean copied = load.local() || !file.place().hasAtomicRename();
      Place place = copied ? directory.child(Integer.toString(incoming.size())) : file.place();
      if (copied) {
        file.place().copyTo(place);
      }
      // HDFS allows no colon in a name, and Hadoop's paths stumble over one elsewhere.
      incoming.add(new TableWrites.Incoming(place, file.name().replace(":", "%3A"), copied));
    }
    return incoming;
  }
}
