package dev.skep.compiler.estimate;

import dev.skep.compiler.plan.Scan;
import dev.skep.runtime.expression.And;
import dev.skep.runtime.expression.BoxedEvaluator;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Expression;
import dev.skep.udfs.function.Environment;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Estimates a scan, and conditions on it, by trying them on its sample. */
final class SampledScan {

  /** With matches in fewer runs than this, chance weighs more than what can be expected. */
  private static final int RUNS_TO_COUNT = 6;

  private final List<Column> columns;
  private final Sample sample;
  private final Environment environment;
  private final Profile profile;
  private final Map<Column, SampledColumn> sampled = new LinkedHashMap<>();
  private final Map<Expression, BitSet> matchesByConjunct = new HashMap<>();

  SampledScan(Scan scan, Sample sample, Environment environment) {
    this.columns = scan.output();
    this.sample = sample;
    this.environment = environment;
    ColumnProfile.Origin origin = ColumnProfile.Origin.of(columns, sample.totalRows());
    Map<Column, ColumnProfile> profiles = new HashMap<>();
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      SampledColumn values = new SampledColumn(sample, sample.columns().get(i), column.type());
      profiles.put(column, values.profile(origin));
      sampled.put(column, values);
    }
    profile = new Profile(sample.totalRows(), profiles);
  }

  Profile profile() {
    return profile;
  }

  double share(Expression condition) {
    double independent = 1;
    for (Expression part : byColumns(condition)) {
      independent *= shareOfPart(part);
    }
    return judged(matches(condition), independent);
  }

  Profile filtered(Expression condition) {
    Profile thinned = profile.scaled(share(condition));
    Map<Column, ColumnProfile> narrowed = new HashMap<>();
    for (Expression part : byColumns(condition)) {
      Set<Column> tested = part.columns();
      for (Map.Entry<Column, SampledColumn> entry : sampled.entrySet()) {
        Column column = entry.getKey();
        boolean direct = tested.size() == 1 && tested.contains(column);
        if (direct || entry.getValue().isSorted()) {
          double kept = direct ? shareOfPart(part) : span(part);
          ColumnProfile whole = profile.of(column);
          ColumnProfile soFar = narrowed.getOrDefault(column, thinned.of(column));
          soFar =
              soFar.withValues(
                  Math.min(soFar.distinct(), Math.ceil(whole.distinct() * kept)),
                  Math.min(soFar.domain(), whole.domain() * kept));
          narrowed.put(column, direct ? withNullsAmong(matches(part), column, soFar) : soFar);
        }
      }
    }
    return thinned.with(narrowed);
  }

  /** A test of the column itself may have dropped its NULLs. */
  private ColumnProfile withNullsAmong(BitSet rows, Column column, ColumnProfile base) {
    List<@Nullable Object> values = sample.columns().get(columns.indexOf(column));
    long nulls = rows.stream().filter(row -> values.get(row) == null).count();
    return base.withNullShare((double) nulls / Math.max(1, rows.cardinality()));
  }

  /**
   * The share of the files in which the matches lie. One year of a long calendar is a short stretch
   * of its sorted key, and all Mondays are not, though they are more.
   */
  private double span(Expression part) {
    BitSet matches = matches(part);
    double between = (double) (matches.length() - matches.nextSetBit(0)) / sample.size();
    return runs(matches) < 2 ? shareOfPart(part) : between;
  }

  private double shareOfPart(Expression part) {
    Set<Column> tested = part.columns();
    SampledColumn only = tested.size() == 1 ? sampled.get(tested.iterator().next()) : null;
    OptionalDouble ofRange =
        only == null ? OptionalDouble.empty() : only.shareOfRange(And.split(part));
    return judged(matches(part), ofRange.orElse(Selectivity.of(part, profile)));
  }

  /**
   * The share that the sample shows, if it shows enough. Otherwise the expected share, as far as so
   * few matches leave it plausible. Neighbours are often alike, so it is runs that count.
   */
  private double judged(BitSet matches, double expected) {
    double seen = Math.max(matches.cardinality(), 0.5) / sample.size();
    if (sample.isWhole() || runs(matches) >= RUNS_TO_COUNT) {
      return seen;
    }
    double oneRun = 1.0 / sample.runCount();
    boolean plausible = expected <= seen + 2 * oneRun;
    return plausible ? Math.max(expected, runs(matches) < 3 ? 0 : seen / 3) : seen;
  }

  private int runs(BitSet rows) {
    int runs = 0;
    int last = -1;
    for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
      runs += sample.runs().get(row) == last ? 0 : 1;
      last = sample.runs().get(row);
    }
    return runs;
  }

  /** Joins the conjuncts that read the same columns, as the two ends of a range do. */
  private static List<Expression> byColumns(Expression condition) {
    Map<Set<Column>, Expression> parts = new LinkedHashMap<>();
    for (Expression conjunct : And.split(condition)) {
      parts.merge(conjunct.columns(), conjunct, (first, next) -> And.of(List.of(first, next)));
    }
    return List.copyOf(parts.values());
  }

  private BitSet matches(Expression condition) {
    BitSet matches = new BitSet();
    matches.set(0, sample.size());
    for (Expression conjunct : And.split(condition)) {
      matches.and(matchesByConjunct.computeIfAbsent(conjunct, this::test));
    }
    return matches;
  }

  private BitSet test(Expression conjunct) {
    List<Column> read = List.copyOf(conjunct.columns());
    List<List<@Nullable Object>> values = new ArrayList<>();
    for (Column column : read) {
      values.add(sample.columns().get(columns.indexOf(column)));
    }
    BitSet matches = new BitSet();
    @Nullable Object[] cells = new Object[read.size()];
    try {
      BoxedEvaluator.Prepared test = BoxedEvaluator.prepare(conjunct, read, environment);
      for (int row = 0; row < sample.size(); row++) {
        for (int i = 0; i < cells.length; i++) {
          cells[i] = values.get(i).get(row);
        }
        matches.set(row, test.evaluate(cells) instanceof Boolean holds && holds);
      }
    } catch (RuntimeException needsItsGuard) {
      matches.set(0, sample.size());
    }
    return matches;
  }
}
