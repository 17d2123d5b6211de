package dev.skep.runtime.codegen;

import dev.skep.runtime.shuffle.SpillFile;
import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.value.Words;
import java.util.List;

/**
 * One instance of a pipeline, as its resources are being made.
 *
 * @param seed differs between instances, and is the same when a task is tried again
 */
record Binding(CompiledPipeline pipeline, PipelineHost host, long seed) {
  /** The call site of this number within the pipeline. */
  CallSite site(int number, Signature signature, List<Argument> arguments) {
    return new CallSite(
        signature, arguments, host.environment(), Words.mix(Words.mix(seed) + number));
  }

  SpillFile spillFile() {
    return new SpillFile(host::localDirectory);
  }
}
