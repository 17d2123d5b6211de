package dev.skep.benchmarks.suite;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** 100 different groupings of about 1,000 rows at scale 1: the fixed cost of a statement. */
public record StatementsSuite(Path directory, double scale) implements Suite {
  private static final double BYTES_AT_SCALE_ONE = 80_000;
  private static final List<String> KEYS =
      List.of("country", "quantity", "customer", "substr(sold_on, 1, 7)", "country, quantity % 3");
  private static final List<String> AGGREGATES =
      List.of(
          "count(*)",
          "sum(amount)",
          "min(product), max(note)",
          "avg(quantity), count(note)",
          "max(amount * quantity)");
  private static final List<String> FILTERS =
      List.of(
          "amount > 2.50", "quantity < 12", "note LIKE '%e%'", "country <> 'DE' AND id % 5 > 0");

  @Override
  public Workload prepare(Selection selection) throws IOException {
    List<Trial> trials = new ArrayList<>();
    for (String filter : FILTERS) {
      for (String aggregates : AGGREGATES) {
        for (String key : KEYS) {
          trials.add(
              Trial.query(
                  "s" + (trials.size() + 1),
                  String.format(
                      "SELECT %s, %s FROM sales WHERE %s GROUP BY %s",
                      key, aggregates, filter, key),
                  false));
        }
      }
    }
    List<Trial> selected = selection.of(trials);
    TextTable sales = new SampleData(Math.round(scale * BYTES_AT_SCALE_ONE)).sales();
    return new Workload(sales.declareIn(directory), List.of(), selected, Average.MEDIAN);
  }
}
