package dev.skep.udfs.window;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Form;
import java.util.Objects;

/** The functions that give a row's place in its partition. They ignore the frame. */
public final class Rankings {
  private Rankings() {}

  /** A result that rows with equal sort keys share. */
  public abstract static class OfPeers implements WindowEvaluator {
    final PartitionView partition;
    private final Reach reach;
    private Number result = 0;

    OfPeers(WindowSite site, Reach reach) {
      this.partition = site.partition();
      this.reach = reach;
    }

    /** The result for the peers that start at this row. */
    abstract Number startPeers(long row);

    @Override
    public Reach reach() {
      return reach;
    }

    @Override
    public Number evaluate(long row) {
      if (partition.startsPeers(row)) {
        result = startPeers(row);
      }
      return result;
    }
  }

  /** Counts rows. */
  @Builtin(
      name = "row_number",
      usage = "row_number() OVER (...)",
      help = "The row's position in its partition, from 1.",
      example = "SELECT row_number() OVER (ORDER BY x) FROM (SELECT explode(array(5, 5, 7)) x) t",
      result = "1\n2\n3")
  @Form("() -> int")
  public static final class RowNumber implements WindowEvaluator {
    public RowNumber(WindowSite site) {}

    @Override
    public Reach reach() {
      return Reach.CURRENT_ROW;
    }

    @Override
    public Integer evaluate(long row) {
      return Math.toIntExact(row + 1);
    }
  }

  /** Notes where the current group of peers began. */
  @Builtin(
      name = "rank",
      usage = "rank() OVER (...), rank(value, ...) WITHIN GROUP (ORDER BY key, ...)",
      help =
          "One more than the number of rows that sort before this one, so ties share a rank and leave a gap. WITHIN GROUP gives the rank that a row of these values would have.",
      example = "SELECT rank() OVER (ORDER BY x) FROM (SELECT explode(array(5, 5, 7)) x) t",
      result = "1\n1\n3")
  @Form("() -> int")
  public static final class Rank extends OfPeers {
    public Rank(WindowSite site) {
      super(site, Reach.CURRENT_ROW);
    }

    @Override
    Integer startPeers(long row) {
      return Math.toIntExact(row + 1);
    }
  }

  /** Counts groups of peers. */
  @Builtin(
      name = "dense_rank",
      usage = "dense_rank() OVER (...), dense_rank(value, ...) WITHIN GROUP (ORDER BY key, ...)",
      help = "Like rank, but with no gaps after ties.",
      example = "SELECT dense_rank() OVER (ORDER BY x) FROM (SELECT explode(array(5, 5, 7)) x) t",
      result = "1\n1\n2")
  @Form("() -> int")
  public static final class DenseRank extends OfPeers {
    private int rank;

    public DenseRank(WindowSite site) {
      super(site, Reach.CURRENT_ROW);
    }

    @Override
    Integer startPeers(long row) {
      rank = row == 0 ? 1 : Math.incrementExact(rank);
      return rank;
    }
  }

  /** Scales the rank by the partition's size. */
  @Builtin(
      name = "percent_rank",
      usage =
          "percent_rank() OVER (...), percent_rank(value, ...) WITHIN GROUP (ORDER BY key, ...)",
      help = "The share of the partition's other rows that sort before this one, from 0 to 1.",
      example = "SELECT percent_rank() OVER (ORDER BY x) FROM (SELECT explode(array(5, 6, 7)) x) t",
      result = "0.0\n0.5\n1.0")
  @Form("() -> double")
  public static final class PercentRank extends OfPeers {
    public PercentRank(WindowSite site) {
      super(site, Reach.WHOLE_PARTITION);
    }

    @Override
    Double startPeers(long row) {
      return (double) row / Math.max(1, partition.size() - 1);
    }
  }

  /** Looks ahead for the end of the current group of peers. */
  @Builtin(
      name = "cume_dist",
      usage = "cume_dist() OVER (...), cume_dist(value, ...) WITHIN GROUP (ORDER BY key, ...)",
      help = "The share of the partition's rows that do not sort after this one.",
      example = "SELECT cume_dist() OVER (ORDER BY x) FROM (SELECT explode(array(5, 5, 6, 7)) x) t",
      result = "0.5\n0.5\n0.75\n1.0")
  @Form("() -> double")
  public static final class CumulativeDistribution extends OfPeers {
    public CumulativeDistribution(WindowSite site) {
      super(site, Reach.WHOLE_PARTITION);
    }

    @Override
    Double startPeers(long row) {
      return (double) partition.endOfPeers(row) / partition.size();
    }
  }

  /** Deals the rows into tiles. */
  @Builtin(
      name = "ntile",
      usage = "ntile(count) OVER (...)",
      help =
          "Cuts the partition into that many runs of nearly equal size, the larger ones first, and gives the number of the row's run, from 1.",
      example = "SELECT ntile(2) OVER (ORDER BY x) FROM (SELECT explode(array(5, 6, 7)) x) t",
      result = "1\n1\n2")
  @Form("(int) -> int")
  public static final class Tile implements WindowEvaluator {
    private final PartitionView partition;
    private int tiles;
    private int tile;
    private long tileEnd;

    public Tile(WindowSite site) {
      partition = site.partition();
    }

    @Override
    public Reach reach() {
      return Reach.WHOLE_PARTITION;
    }

    @Override
    public Integer evaluate(long row) {
      if (row == 0) {
        if (!(partition.argument(0, 0) instanceof Integer count) || count < 1) {
          throw new SkepException(
              "ntile needs 1 or more tiles, not "
                  + Objects.toString(partition.argument(0, 0), "NULL"));
        }
        tiles = count;
        tile = 0;
        tileEnd = 0;
      }
      if (row == tileEnd) {
        tileEnd += partition.size() / tiles + (tile < partition.size() % tiles ? 1 : 0);
        tile++;
      }
      return tile;
    }
  }
}
