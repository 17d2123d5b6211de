package dev.skep.runtime.warehouse;

import dev.skep.runtime.commit.Commit;
import dev.skep.runtime.commit.Log;
import dev.skep.runtime.place.Item;
import dev.skep.runtime.place.Place;
import dev.skep.udfs.SkepException;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A session's private directory in {@code _skep/scratch}, made at first use. The session holds a
 * file in it, so that a later one can tell when it has died and remove what it left.
 */
final class SessionScratch implements Closeable {
  private static final String ALIVE = "alive";

  /** How long a directory may be without its held file, which is made right after it. */
  private static final Duration START_UP = Duration.ofHours(1);

  private final Log log;
  private final String process;
  private final Place directory;
  private @Nullable Closeable held;
  private long children;

  SessionScratch(Log log) throws IOException {
    this.log = log;
    ProcessHandle self = ProcessHandle.current();
    process =
        log.home().user()
            + "."
            + self.pid()
            + "-"
            + self.info().startInstant().map(Instant::toEpochMilli).orElse(0L)
            + "-";
    directory =
        log.home()
            .child("scratch/" + process + Long.toHexString(ThreadLocalRandom.current().nextLong()));
  }

  /** A place that nothing has used, in a directory that exists. */
  synchronized Place newChild() throws IOException {
    if (held == null) {
      create();
    }
    return directory.child(Long.toString(++children));
  }

  private void create() throws IOException {
    Place shared = directory.parent();
    if (!shared.exists()) {
      log.makeDirectories(shared);
      // Those who may only read the warehouse need scratch too.
      shared.setMode(01777);
    }
    directory.makeDirectories();
    directory.setMode(0700);
    Place starting = directory.child("starting");
    held = starting.hold();
    starting.moveTo(directory.child(ALIVE));
    for (Item other : shared.list()) {
      removeIfDead(other);
    }
  }

  private void removeIfDead(Item session) throws IOException {
    // Within one process, testing a lock would release it.
    if (!session.name().startsWith(log.home().user() + ".") || session.name().startsWith(process)) {
      return;
    }
    try {
      Place alive = session.place().child(ALIVE);
      if (alive.exists()
          ? !alive.isHeld()
          : session.modifiedMillis() + START_UP.toMillis() < System.currentTimeMillis()) {
        for (Item statement : session.place().list()) {
          if (statement.directory()) {
            Commit.abandon(log, statement.place());
          }
        }
        session.place().delete();
      }
    } catch (IOException | SkepException e) {
      // Another client may be removing it too. If not, the next session tries again.
      LoggerFactory.getLogger(SessionScratch.class).warn("Cannot remove {}", session.place(), e);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    if (held != null) {
      held.close();
      held = null;
      directory.delete();
    }
  }
}
