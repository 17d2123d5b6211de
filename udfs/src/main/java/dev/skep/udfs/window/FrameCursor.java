package dev.skep.udfs.window;

/** The frame of each row in turn. Within a partition, neither end ever moves back. */
public interface FrameCursor {
  /** Moves to the next row's frame, or with zero to the first frame of a new partition. */
  void moveTo(long row);

  /** The frame's first row. */
  long start();

  /** The row after the frame's last; equal to {@link #start} if the frame is empty. */
  long end();

  /** Whether every frame starts at the partition's first row. */
  boolean onlyGrows();

  /**
   * Covers the rows that enter a frame. Unless the frame {@link #onlyGrows}, it also covers those
   * that stay in it or have just left.
   */
  Reach reach();
}
