package dev.skep.compiler.jobs;

import dev.skep.runtime.expression.Column;
import dev.skep.runtime.expression.SortKey;
import dev.skep.runtime.spec.RecordLayout;
import dev.skep.runtime.spec.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Brings rows into the arrangement that an operator needs, with as little shuffling as it can. */
final class Arranger {
  /** Fewer distinct values than this for each reducer would load them unevenly. */
  private static final int MIN_KEYS_PER_REDUCER = 16;

  /** Work for more reducers than this is not left to the single one that its input has. */
  private static final int MAX_REDUCERS_TO_FORGO = 2;

  /**
   * What an operator needs of its input.
   *
   * @param together rows that agree in these must meet in one task; with none, all rows must
   * @param groups rows that agree in these must be adjacent
   * @param order that of the rows within such a group
   */
  record Need(List<Column> together, List<Column> groups, List<SortKey> order) {
    static Need grouped(List<Column> keys, List<SortKey> order) {
      return new Need(keys, keys, order);
    }

    List<SortKey> sortKeys() {
      Set<Column> seen = new HashSet<>();
      return Stream.concat(groups.stream().map(SortKey::ascending), order.stream())
          .filter(key -> seen.add(key.column()))
          .toList();
    }
  }

  private final Sizing sizing;
  private final boolean inClient;

  Arranger(Sizing sizing, boolean inClient) {
    this.inClient = inClient;
    this.sizing = sizing;
  }

  /** The rows as needed, or nothing if that takes a shuffle and they have had this job's. */
  Optional<Flow> arrange(Lowered.Ready input, Need need) {
    Optional<Flow> met = withoutMoving(input, need.together);
    if (met.isPresent()) {
      return Optional.of(sorted(met.get(), input.live(), need));
    }
    int reducers = need.together.isEmpty() ? 1 : sizing.reducers(input.narrowed());
    return input.isMapWork()
        ? Optional.of(exchange(input, need, reducers, Exchange.Routing.PLAIN))
        : Optional.empty();
  }

  /**
   * The input's one flow, if rows that agree in the keys already meet in a task, or can be made to.
   */
  Optional<Flow> withoutMoving(Lowered.Ready input, List<Column> keys) {
    if (input.flows().size() != 1) {
      return Optional.empty();
    }
    Flow flow = input.flows().get(0);
    if (flow.isSerial()) {
      return keys.isEmpty() || suitsOneTask(input) ? Optional.of(flow) : Optional.empty();
    }
    Arrangement arrangement = flow.arrangement();
    List<Integer> positions = arrangement.partitioningAmong(keys);
    if (positions.isEmpty() || !(flow.origin() instanceof Exchange exchange)) {
      return Optional.empty();
    }
    Arrangement coarser = arrangement.partitionedBy(positions);
    List<Column> kept =
        keys.stream()
            .filter(key -> coarser.partitioning().contains(arrangement.original(key)))
            .toList();
    boolean even =
        positions.size() == arrangement.partitioning().size()
            || sizing.distinct(input.plan(), kept) >= MIN_KEYS_PER_REDUCER * exchange.reducers();
    return even
        ? Optional.of(flow.withOrigin(exchange.partitionedBy(positions), coarser))
        : Optional.empty();
  }

  boolean suitsOneTask(Lowered.Ready input) {
    return inClient || sizing.reducers(input.narrowed()) <= MAX_REDUCERS_TO_FORGO;
  }

  /** The flow, with a sort inside each task unless its rows are in such an order already. */
  static Flow sorted(Flow flow, List<Column> live, Need need) {
    return flow.arrangement().isSorted(need.groups, need.order)
        ? flow
        : flow.then(new Step.Sort(new RecordLayout(need.sortKeys(), live), Step.Sort.ALL_ROWS));
  }

  /** Sends map work through a new channel. With no columns to keep together, rows go anywhere. */
  Flow exchange(Lowered.Ready input, Need need, int reducers, Exchange.Routing routing) {
    RecordLayout layout = new RecordLayout(need.sortKeys(), input.live());
    List<Column> partitionBy = reducers == 1 ? List.of() : need.together;
    Exchange.Side side = new Exchange.Side(input.flows(), layout, partitionBy, null);
    return Flow.from(
        new Exchange(
            List.of(side),
            null,
            reducers,
            routing,
            (long) sizing.bytes(input.narrowed()),
            List.of()),
        new Arrangement(partitionBy, layout.keys(), Map.of()));
  }
}
