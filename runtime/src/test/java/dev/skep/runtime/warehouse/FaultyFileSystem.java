package dev.skep.runtime.warehouse;

import dev.skep.runtime.commit.CommitSettings;
import dev.skep.runtime.fs.Embedded;
import dev.skep.runtime.fs.SkepFileSystem;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FilterFileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/**
 * The embedded file system with a fault at one chosen change. It is not known to be local, so the
 * commit protocol runs on it as on HDFS, with time-outs in place of locks.
 */
public final class FaultyFileSystem extends FilterFileSystem {
  /** What happens at the chosen step. */
  enum Fault {
    /** The client dies, and does nothing more. */
    CRASH,
    /** The step fails, and the client goes on. */
    REFUSAL,
    /** The step happens, and the client is told that it failed. */
    LOST_REPLY,
    /** The client stands still while something else happens. */
    PAUSE
  }

  /** The settings of a client that is to meet a fault. */
  static final class Script extends Configuration {
    Fault fault = Fault.PAUSE;
    Runnable duringPause = () -> {};

    /** Counts down, and the fault comes when it reaches zero. */
    int stepsLeft = -1;

    Script(java.nio.file.Path home) {
      super(false);
      Embedded.configure(this, home);
      set("fs.skep.impl", FaultyFileSystem.class.getName());
      setInt(CommitSettings.PATIENCE, 0);
    }

    boolean struck() {
      return stepsLeft == 0;
    }
  }

  public FaultyFileSystem() {
    super(new SkepFileSystem());
  }

  private interface Step<T> {
    T run() throws IOException;
  }

  private <T> T change(Step<T> step) throws IOException {
    Script script = requireAlive();
    if (script.stepsLeft <= 0 || --script.stepsLeft > 0) {
      return step.run();
    }
    if (script.fault == Fault.PAUSE) {
      script.duringPause.run();
      return step.run();
    }
    if (script.fault == Fault.LOST_REPLY) {
      step.run();
    }
    throw new IOException("injected " + script.fault);
  }

  private Script requireAlive() throws IOException {
    Script script = (Script) getConf();
    if (script.fault == Fault.CRASH && script.struck()) {
      throw new IOException("the client is dead");
    }
    return script;
  }

  @Override
  public FileStatus[] listStatus(Path path) throws IOException {
    requireAlive();
    return super.listStatus(path);
  }

  @Override
  protected void rename(Path source, Path target, Options.Rename... options) throws IOException {
    change(
        () -> {
          super.rename(source, target, options);
          return true;
        });
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    return change(() -> super.delete(path, recursive));
  }

  @Override
  public boolean mkdirs(Path path) throws IOException {
    return change(() -> super.mkdirs(path));
  }

  @Override
  public FSDataOutputStream create(
      Path path,
      FsPermission permission,
      boolean overwrite,
      int bufferSize,
      short replication,
      long blockSize,
      Progressable progress)
      throws IOException {
    return change(
        () ->
            super.create(
                path, permission, overwrite, bufferSize, replication, blockSize, progress));
  }
}
