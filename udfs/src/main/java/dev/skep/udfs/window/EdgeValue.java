package dev.skep.udfs.window;

import dev.skep.udfs.function.Argument;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Form;
import dev.skep.udfs.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The value at one end of the frame. Each row is read once, however wide the frames are. */
public abstract class EdgeValue implements WindowEvaluator {
  private final PartitionView partition;
  final FrameCursor frame;
  final boolean skipsNulls;

  /** The first row that has not been looked at. */
  long next;

  /** The row that gave {@link #value}, or -1. */
  long found;

  private @Nullable Object value;

  EdgeValue(WindowSite site) {
    List<Argument> arguments = site.call().arguments();
    partition = site.partition();
    frame = site.frame();
    skipsNulls =
        site.ignoreNulls()
            || (arguments.size() > 1 && Boolean.TRUE.equals(arguments.get(1).value()));
  }

  @Override
  public Reach reach() {
    return frame.reach();
  }

  @Override
  public @Nullable Object evaluate(long row) {
    if (row == 0) {
      next = 0;
      found = -1;
    }
    frame.moveTo(row);
    next = Math.max(next, frame.start());
    search();
    return found >= frame.start() ? value : null;
  }

  /** Calls {@link #readNext} for the rows that could hold the current frame's answer. */
  abstract void search();

  final void readNext() {
    Object candidate = partition.argument(next, 0);
    if (candidate != null || !skipsNulls) {
      found = next;
      value = Values.retain(candidate);
    }
    next++;
  }

  /** Keeps a value until it leaves the frame. */
  @Builtin(
      name = "first_value",
      usage = "first_value(value[, skip_nulls]) [IGNORE NULLS] OVER (...)",
      help =
          "The value in the frame's first row, or when NULLs are skipped its first value that is not NULL.",
      example =
          "SELECT first_value(x) OVER (ORDER BY x ROWS 1 PRECEDING) FROM (SELECT explode(array(5, 6, 7)) x) t",
      result = "5\n5\n6")
  @Form({"(T) -> T", "(T, const boolean) -> T"})
  public static final class FirstValue extends EdgeValue {
    public FirstValue(WindowSite site) {
      super(site);
    }

    @Override
    void search() {
      while (found < frame.start() && next < frame.end()) {
        readNext();
      }
    }
  }

  /** Keeps a value until a later one enters the frame. */
  @Builtin(
      name = "last_value",
      usage = "last_value(value[, skip_nulls]) [IGNORE NULLS] OVER (...)",
      help =
          "The value in the frame's last row, or when NULLs are skipped its last value that is not NULL.",
      example =
          "SELECT last_value(nullif(x, 6), true) OVER (ORDER BY x) FROM (SELECT explode(array(5, 6, 7)) x) t",
      result = "5\n5\n7")
  @Form({"(T) -> T", "(T, const boolean) -> T"})
  public static final class LastValue extends EdgeValue {
    public LastValue(WindowSite site) {
      super(site);
    }

    @Override
    void search() {
      if (!skipsNulls) {
        next = Math.max(next, frame.end() - 1);
      }
      while (next < frame.end()) {
        readNext();
      }
    }
  }
}
