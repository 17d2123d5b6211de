package dev.skep.runtime.shuffle;

import dev.skep.udfs.value.ByteSink;

/** Where a map task sends the records of one channel. A record starts with its key. */
public interface ShuffleOutput {
  /** Sends a record to the reducer that the hash picks or, if that is a hot key's, to any. */
  void send(long hash, ByteSink record, int keyLength);

  /** Sends a record to every reducer that {@link #send} may pick for the hash. */
  void sendToMatch(long hash, ByteSink record, int keyLength);

  /** Sends a record to the reducer of its key's range if the channel is ordered, or else to any. */
  void sendUnkeyed(ByteSink record, int keyLength);
}
