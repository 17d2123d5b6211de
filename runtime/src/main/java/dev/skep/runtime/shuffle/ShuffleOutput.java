package dev.skep.runtime.shuffle;

import dev.skep.udfs.value.ByteSink;

/** Where a map task sends the records of one channel. A record starts with its key. */
public interface ShuffleOutput {
  /** Sends a record to the reducer that the hash picks. */
  void send(long hash, ByteSink record, int keyLength);

  /** Sends a record to the reducer whose turn it is. */
  void sendToAny(ByteSink record, int keyLength);

  void sendToAll(ByteSink record, int keyLength);

  /** Sends a record to the reducer of its key's range if the channel is ordered, or else to any. */
  void sendUnkeyed(ByteSink record, int keyLength);
}
