package dev.skep.runtime.shuffle;

import dev.skep.udfs.value.Text;
import java.util.List;

/**
 * How one channel's records are shared among reducers.
 *
 * @param boundaries if the channel is ordered, the ascending keys at which each next reducer starts
 * @param hotHashes the hashes of the join keys that are too frequent for one reducer
 */
public record Routes(int reducers, boolean ordered, List<Text> boundaries, List<Long> hotHashes) {}
