package dev.skep.udfs.window;

import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Form;
import dev.skep.udfs.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows that match a pattern from the current row on. Analysis turns {@code matchpath} into a
 * call of it.
 *
 * <p>No step gives rows back, so a later start never leads a step to an earlier row. Each step
 * therefore resumes its last search, and paths that overlap share their rows. That keeps the time
 * linear in the partition's size.
 */
@Builtin(
    name = "$path",
    usage = "$path(repeats, value, condition, ...) OVER (...)",
    help =
        "The values of the rows that meet the conditions in turn from this row on, or NULL. repeats has a character for each condition: +, * or 1.",
    example =
        "SELECT tpath.x FROM matchpath(ON (SELECT 1 x) t arg1('A'), arg2('A'), arg3(x > 0), arg4('tpath')) m",
    result = "[1]")
@Form("(const string, T, boolean, boolean...) -> array<T>")
public final class PathMatch implements WindowEvaluator {
  /** The help of the form that users write. */
  public enum Written {
    @Builtin(
        name = "matchpath",
        usage =
            "FROM matchpath(ON table [PARTITION BY ...] [ORDER BY ...] arg1(pattern), arg2(symbol), arg3(condition), ..., argN(select_list))",
        help =
            "A row for each row at which a run of rows starts that matches the pattern: symbols with dots between them, each of which may end in + or *. The select list is text, and sees the starting row's columns and tpath, an array of the matched rows.",
        example =
            "SELECT * FROM matchpath(ON (SELECT posexplode(array(7, 9, 2, 3)) AS (n, x)) t ORDER BY n arg1('HIGH+.LOW'), arg2('HIGH'), arg3(x > 5), arg4('LOW'), arg5(x <= 5), arg6('n, tpath.x')) m",
        result = "0\t[7,9,2]\n1\t[9,2]")
    MATCHPATH
  }

  private static final int VALUE = 1;
  private static final int FIRST_CONDITION = 2;
  private static final long NO_MATCH = -1;

  private final PartitionView partition;
  private final String repeats;

  /** For each repeated step, the row at which its last search stopped. */
  private final long[] stops;

  /** The values of consecutive rows, from {@link #firstHeld} to the end of the last path. */
  private final List<@Nullable Object> held = new ArrayList<>();

  private long firstHeld;

  public PathMatch(WindowSite site) {
    partition = site.partition();
    repeats = String.valueOf(site.call().arguments().get(0).value());
    stops = new long[repeats.length()];
  }

  @Override
  public Reach reach() {
    return new Reach(0, Reach.UNBOUNDED);
  }

  @Override
  public @Nullable Object evaluate(long row) {
    if (row == 0) {
      Arrays.fill(stops, 0);
      held.clear();
      firstHeld = 0;
    }
    long end = row;
    for (int step = 0; step < repeats.length() && end != NO_MATCH; step++) {
      end = advance(step, end);
    }
    return end == NO_MATCH ? null : values(row, Math.max(end, row + 1));
  }

  /**
   * The row after those that the step takes. As in Hive, {@code +} never takes the partition's last
   * row, and a {@code *} that gets there always does.
   */
  private long advance(int step, long row) {
    char repeat = repeats.charAt(step);
    long last = partition.size() - 1;
    if (repeat == '*') {
      long stop = endOfRun(step, row, last);
      return stop >= last ? last + 1 : stop;
    }
    if (row > last || !meets(step, row)) {
      return NO_MATCH;
    }
    return repeat == '+' ? endOfRun(step, row, last) : row + 1;
  }

  private long endOfRun(int step, long row, long last) {
    long stop = Math.max(row, stops[step]);
    while (stop < last && meets(step, stop)) {
      stop++;
    }
    stops[step] = stop;
    return stop;
  }

  private boolean meets(int step, long row) {
    return Boolean.TRUE.equals(partition.argument(row, FIRST_CONDITION + step));
  }

  private List<@Nullable Object> values(long start, long end) {
    // Dropping moves the values that remain, so it waits until they are the fewer.
    if (start - firstHeld > held.size() / 2) {
      held.subList(0, (int) Math.min(start - firstHeld, held.size())).clear();
      firstHeld = start;
    }
    for (long row = firstHeld + held.size(); row < end; row++) {
      held.add(Values.retain(partition.argument(row, VALUE)));
    }
    return held.subList((int) (start - firstHeld), (int) (end - firstHeld));
  }
}
