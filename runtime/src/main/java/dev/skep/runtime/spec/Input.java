package dev.skep.runtime.spec;

import java.util.List;

/**
 * A source, and the steps that its rows go through.
 *
 * @param whole whether one task must read all of it, because the steps need to see every row
 */
public record Input(Source source, List<Step> steps, boolean whole) {
  public Input {
    steps = List.copyOf(steps);
  }
}
