package dev.skep.udfs.pattern;

import dev.skep.udfs.value.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs {@link Step}s straight over the bytes of ASCII text, with a table for each class. */
final class StepSearch implements Search {
  private final Step[] steps;
  private final int[] bounds;

  /** What every match starts with, if there is such a step. */
  private final @Nullable Step opening;

  private byte[] bytes = {};
  private int offset;
  private int end;
  private int nextStart;

  StepSearch(List<Step> steps, int groupCount) {
    this.steps = steps.toArray(new Step[0]);
    bounds = new int[2 * groupCount + 2];
    opening =
        steps.stream()
            .filter(step -> step.kind() != Step.Kind.MARK)
            .findFirst()
            .filter(step -> step.least() > 0 || step.kind() == Step.Kind.START)
            .orElse(null);
  }

  @Override
  public void reset(Text text) {
    bytes = text.bytes();
    offset = text.offset();
    end = offset + text.length();
    nextStart = offset;
  }

  @Override
  public boolean find() {
    for (int start = possibleStart(nextStart); start <= end; start = possibleStart(start + 1)) {
      if (matches(0, start)) {
        bounds[0] = start;
        nextStart = Math.max(bounds[1], start + 1);
        return true;
      }
    }
    nextStart = end + 1;
    return false;
  }

  private int possibleStart(int from) {
    if (opening == null) {
      return from;
    }
    if (!opening.isRun()) {
      return from == offset ? from : end + 1;
    }
    boolean[] members = opening.members();
    int at = from;
    while (at < end && !members[bytes[at]]) {
      at++;
    }
    return at;
  }

  /** Whether the steps from {@code first} on match at a position. */
  private boolean matches(int first, int from) {
    int at = from;
    for (int index = first; index < steps.length; index++) {
      Step step = steps[index];
      if (step.kind() == Step.Kind.POSSESSIVE) {
        int stop = endOfRun(step, at, step.most());
        if (stop - at < step.least()) {
          return false;
        }
        at = stop;
      } else if (step.kind() == Step.Kind.MARK) {
        bounds[step.slot()] = at;
      } else if (step.isRun()) {
        return step.kind() == Step.Kind.GREEDY
            ? matchesLongest(index, at)
            : matchesShortest(index, at);
      } else if (step.kind() == Step.Kind.START ? at != offset : !isAtEnd(at)) {
        return false;
      }
    }
    bounds[1] = at;
    return true;
  }

  private boolean matchesLongest(int index, int from) {
    Step step = steps[index];
    for (int stop = endOfRun(step, from, step.most()); stop - from >= step.least(); stop--) {
      if (matches(index + 1, stop)) {
        return true;
      }
    }
    return false;
  }

  private boolean matchesShortest(int index, int from) {
    Step step = steps[index];
    int stop = endOfRun(step, from, step.least());
    if (stop - from < step.least()) {
      return false;
    }
    for (; !matches(index + 1, stop); stop++) {
      if (stop == end || stop - from == step.most() || !step.members()[bytes[stop]]) {
        return false;
      }
    }
    return true;
  }

  private int endOfRun(Step step, int from, int most) {
    boolean[] members = step.members();
    int limit = from + Math.min(most, end - from);
    int at = from;
    while (at < limit && members[bytes[at]]) {
      at++;
    }
    return at;
  }

  /** {@code $} also matches before a last line end, but not within a CRLF. */
  private boolean isAtEnd(int at) {
    return switch (end - at) {
      case 0 -> true;
      case 1 -> bytes[at] == '\r' || (bytes[at] == '\n' && (at == offset || bytes[at - 1] != '\r'));
      case 2 -> bytes[at] == '\r' && bytes[at + 1] == '\n';
      default -> false;
    };
  }

  @Override
  public int start(int group) {
    return bounds[2 * group] - offset;
  }

  @Override
  public int end(int group) {
    return bounds[2 * group + 1] - offset;
  }

  @Override
  public int length() {
    return end - offset;
  }

  @Override
  public Text slice(int from, int to) {
    return new Text(bytes, offset + from, to - from);
  }
}
