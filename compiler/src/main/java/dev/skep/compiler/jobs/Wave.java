package dev.skep.compiler.jobs;

import dev.skep.compiler.plan.Materialized;
import dev.skep.runtime.spec.Input;
import dev.skep.runtime.spec.JobSpec;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The jobs that can run now, side by side, or else the client's read of the result.
 *
 * @param stores the relations that the jobs write for later waves, with their expected sizes
 * @param rest what is left afterwards, in which the sizes of those relations are still unknown
 */
public record Wave(
    List<JobSpec> jobs,
    @Nullable Input fetch,
    Map<Integer, Materialized.Size> stores,
    Remainder rest) {}
