package dev.skep.compiler.jobs;

import dev.skep.compiler.plan.Limit;
import dev.skep.compiler.plan.Window;
import dev.skep.runtime.expression.And;
import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.Comparison;
import dev.skep.runtime.expression.Expression;
import dev.skep.runtime.expression.Literal;
import dev.skep.runtime.expression.WindowCall;
import dev.skep.runtime.spec.Step;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Lowers a window. If only its first ranks are wanted, each map task ranks its own rows first and
 * drops the others, whose rank among all rows could only be worse.
 */
final class WindowLowering {
  private static final Set<String> RANKS = Set.of("row_number", "rank", "dense_rank");

  /** Ranking twice pays only for many rows, of which few are left. */
  private static final double MIN_ROWS = 200_000;

  private static final double MAX_SHARE_LEFT = 0.05;

  /** A rank that the filter above the window keeps at or below {@code highest}. */
  private record Bound(WindowCall call, int highest) {}

  private final Lowering.Node node;
  private final WaveDraft draft;
  private final Arranger arranger;

  WindowLowering(Lowering.Node node, WaveDraft draft, Arranger arranger) {
    this.node = node;
    this.draft = draft;
    this.arranger = arranger;
  }

  /** Lowers a window of whose rows only those that meet {@code condition} are needed. */
  Lowered lower(Window window, Expression condition, Lowered.Ready all) {
    Arranger.Need need = Arranger.Need.grouped(window.partitionKeys(), window.order());
    Lowered.Ready input =
        bound(window, condition).flatMap(bound -> firstRanks(window, bound, need, all)).orElse(all);
    Step step =
        new Step.Window(input.live(), window.partitionKeys(), window.order(), window.calls());
    return arranger
        .arrange(input, need)
        .<Lowered>map(flow -> node.ready(List.of(flow.then(step))))
        .orElseGet(() -> node.waiting(draft.store(input)));
  }

  /** Any other function than a rank may depend on the rows that would be dropped. */
  private static Optional<Bound> bound(Window window, Expression condition) {
    if (!window.calls().stream()
        .allMatch(call -> RANKS.contains(call.function().signature().name()))) {
      return Optional.empty();
    }
    return And.split(condition).stream()
        .flatMap(
            conjunct -> window.calls().stream().flatMap(call -> bound(call, conjunct).stream()))
        .findFirst();
  }

  private static Optional<Bound> bound(WindowCall call, Expression conjunct) {
    if (conjunct instanceof Comparison test
        && test.left().equals(call.result())
        && test.right() instanceof Literal limit
        && limit.value() instanceof Integer highest
        && !test.operator().holds(1)) {
      return Optional.of(new Bound(call, highest));
    }
    return Optional.empty();
  }

  private Optional<Lowered.Ready> firstRanks(
      Window window, Bound bound, Arranger.Need need, Lowered.Ready input) {
    Sizing sizing = draft.sizing();
    double rows = sizing.rows(input.plan());
    if (!input.isMapWork() || rows < MIN_ROWS) {
      return Optional.empty();
    }
    double left = bound.highest * sizing.distinct(input.plan(), window.partitionKeys());
    if (left > MAX_SHARE_LEFT * rows) {
      return Optional.empty();
    }
    Column rank = bound.call.result();
    Step ranking =
        new Step.Window(input.live(), window.partitionKeys(), window.order(), List.of(bound.call));
    Step filter =
        new Step.Filter(
            new Comparison(
                Comparison.Operator.LESS_OR_EQUAL, rank, new Literal(rank.type(), bound.highest)));
    List<Flow> flows =
        input
            .mapFlows(flow -> Arranger.sorted(flow, input.live(), need))
            .then(ranking)
            .then(filter)
            .flows();
    return Optional.of(
        new Lowered.Ready(
            new Limit(input.plan(), 0, (long) Math.max(1, left)), input.live(), flows));
  }
}
