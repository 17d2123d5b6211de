package dev.skep.runtime.codegen;

import java.util.List;
import java.util.function.Function;

/** A compiled pipeline, of which each task makes its own instance. */
public final class PipelineFactory {
  private final Class<? extends CompiledPipeline> type;
  private final List<Function<Binding, Object>> resources;

  PipelineFactory(
      Class<? extends CompiledPipeline> type, List<Function<Binding, Object>> resources) {
    this.type = type;
    this.resources = List.copyOf(resources);
  }

  /** An instance whose random numbers follow from {@code seed}. */
  public CompiledPipeline instantiate(PipelineHost host, long seed) {
    CompiledPipeline pipeline;
    try {
      pipeline = type.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    Binding binding = new Binding(pipeline, host, seed);
    pipeline.resources = resources.stream().map(resource -> resource.apply(binding)).toArray();
    pipeline.beatThrough(host::beat);
    pipeline.bind();
    return pipeline;
  }
}
