package dev.skep.it;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summarizingLong;
import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.driver.Session;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Queries over files of many HDFS blocks, with several mappers and reducers, against plain Java.
 */
class HdfsIT {
  private static final int BLOCK_BYTES = 32 << 10;
  private static final int REDUCERS = 3;

  /** Sales name shops 0 to 59, and the shops are 10 to 69, so that each side has unmatched rows. */
  private static final List<Integer> SHOPS = IntStream.range(10, 70).boxed().toList();

  private static final List<Sale> SALES = sales();

  private static MiniDFSCluster cluster;
  private static Session session;

  private record Sale(int id, int shop, long amount) {}

  private static List<Sale> sales() {
    Random random = new Random(7);
    return IntStream.range(0, 12_000)
        .mapToObj(id -> new Sale(id, random.nextInt(60), random.nextInt(100_000)))
        .toList();
  }

  @BeforeAll
  static void start(@TempDir File folder) throws IOException {
    Configuration configuration = new Configuration();
    configuration.setInt("dfs.blocksize", BLOCK_BYTES);
    configuration.setInt("dfs.namenode.fs-limits.min-block-size", BLOCK_BYTES);
    cluster = new MiniDFSCluster.Builder(configuration, folder).numDataNodes(2).build();
    write(
        "/input/sales/all", SALES.stream().map(sale -> row(sale.id(), sale.shop(), sale.amount())));
    write("/input/shops/all", SHOPS.stream().map(shop -> row(shop, "shop " + shop)));
    session =
        Session.cluster(cluster.getConfiguration(0))
            .set("mapreduce.job.reduces", Integer.toString(REDUCERS))
            .set("mapreduce.input.fileinputformat.split.maxsize", Integer.toString(BLOCK_BYTES))
            .open();
    session.execute(
        """
        create table sales (id int, shop int, amount bigint) row format delimited fields terminated by '\\t';
        load data inpath '/input/sales' into table sales;
        create external table shops (shop int, name string) row format delimited fields terminated by '\\t'
          location '/input/shops';
        """);
  }

  @AfterAll
  static void stop() throws IOException {
    try (MiniDFSCluster unused = cluster) {
      session.close();
    }
  }

  @BeforeEach
  void resetSettings() {
    session.execute("reset");
  }

  private static void write(String path, Stream<String> lines) throws IOException {
    try (OutputStream file = cluster.getFileSystem().create(new Path(path))) {
      file.write(
          lines.collect(Collectors.joining("\n", "", "\n")).getBytes(StandardCharsets.UTF_8));
    }
  }

  private static String row(Object... values) {
    return Arrays.stream(values)
        .map(value -> Objects.toString(value, "NULL"))
        .collect(Collectors.joining("\t"));
  }

  private static void assertRows(String query, Stream<String> expected) {
    assertThat(session.execute(query).lines().stream().sorted().toList())
        .isEqualTo(expected.sorted().toList());
  }

  @Test
  void theLoadedFileSpansSeveralBlocks() throws IOException {
    Path file = new Path("/user/hive/warehouse/sales/all");
    assertThat(cluster.getFileSystem().getFileBlockLocations(file, 0, Long.MAX_VALUE))
        .hasSizeGreaterThan(4);
    assertRows(
        "select * from sales",
        SALES.stream().map(sale -> row(sale.id(), sale.shop(), sale.amount())));
  }

  @Test
  void groupByWritesAFileForEachReducer() throws IOException {
    session.execute(
        "create table totals as select shop, count(*) n, sum(amount) total, max(amount) most from sales group by shop");
    Map<Integer, LongSummaryStatistics> byShop =
        SALES.stream().collect(groupingBy(Sale::shop, summarizingLong(Sale::amount)));
    assertRows(
        "select * from totals",
        byShop.entrySet().stream()
            .map(
                shop ->
                    row(
                        shop.getKey(),
                        shop.getValue().getCount(),
                        shop.getValue().getSum(),
                        shop.getValue().getMax())));
    FileStatus[] files =
        cluster.getFileSystem().listStatus(new Path("/user/hive/warehouse/totals"));
    assertThat(files)
        .extracting(file -> file.getPath().getName())
        .containsExactly("000000_0", "000001_0", "000002_0");
  }

  @Test
  void distinctValuesAreCountedOnceOverAllSplits() {
    assertRows(
        "select count(distinct amount), count(distinct shop) from sales",
        Stream.of(row(SALES.stream().map(Sale::amount).distinct().count(), 60)));
  }

  @Test
  void unionAllKeepsEveryRowOfEachBranch() {
    Map<Integer, Long> counts =
        Stream.concat(SALES.stream().map(Sale::shop), SHOPS.stream())
            .collect(groupingBy(shop -> shop, Collectors.counting()));
    assertRows(
        "select shop, count(*) from (select shop from sales union all select shop from shops) u group by shop",
        counts.entrySet().stream().map(shop -> row(shop.getKey(), shop.getValue())));
  }

  @ParameterizedTest
  @ValueSource(strings = {"shuffle", "broadcast"})
  void joinsAgreeUnderEachStrategy(String strategy) {
    session.execute("set skep.join.strategy=" + strategy);
    List<String> matched =
        SALES.stream()
            .filter(sale -> SHOPS.contains(sale.shop()))
            .map(sale -> row(sale.id(), "shop " + sale.shop()))
            .toList();
    List<String> salesAlone =
        SALES.stream()
            .filter(sale -> !SHOPS.contains(sale.shop()))
            .map(sale -> row(sale.id(), null))
            .toList();
    List<String> shopsAlone =
        SHOPS.stream().filter(shop -> shop >= 60).map(shop -> row(null, "shop " + shop)).toList();
    String query = "select id, name from sales %s join shops on sales.shop = shops.shop";
    assertRows(query.formatted("inner"), matched.stream());
    assertRows(query.formatted("left"), Stream.of(matched, salesAlone).flatMap(List::stream));
    assertRows(query.formatted("right"), Stream.of(matched, shopsAlone).flatMap(List::stream));
    assertRows(
        query.formatted("full"), Stream.of(matched, salesAlone, shopsAlone).flatMap(List::stream));
  }

  @Test
  void aWindowSeesItsWholePartitionInOrder() {
    Map<Integer, LongSummaryStatistics> soFar = new HashMap<>();
    List<String> expected = new ArrayList<>();
    for (Sale sale : SALES) {
      LongSummaryStatistics shop =
          soFar.computeIfAbsent(sale.shop(), unused -> new LongSummaryStatistics());
      shop.accept(sale.amount());
      expected.add(row(sale.id(), shop.getCount(), shop.getSum()));
    }
    assertRows(
        "select id, row_number() over w, sum(amount) over w from sales window w as (partition by shop order by id)",
        expected.stream());
  }

  @Test
  void orderByHoldsAcrossReducers() {
    assertThat(session.execute("select id from sales order by amount desc, id").lines())
        .isEqualTo(
            SALES.stream()
                .sorted(
                    Comparator.comparingLong(Sale::amount).reversed().thenComparingInt(Sale::id))
                .map(sale -> row(sale.id()))
                .toList());
  }

  @Test
  void anOverwriteReplacesItsPartitionsAlone() {
    session.execute(
        """
        create table parts (id int) partitioned by (part int);
        insert into parts partition (part) select id, shop % 3 from sales;
        insert overwrite table parts partition (part) select -1, 1;
        """);
    assertRows(
        "select * from parts",
        Stream.concat(
            Stream.of(row(-1, 1)),
            SALES.stream()
                .filter(sale -> sale.shop() % 3 != 1)
                .map(sale -> row(sale.id(), sale.shop() % 3))));
  }

  @Test
  void aScriptIsReadFromHdfs() throws IOException {
    write("/scripts/list.hql", Stream.of("dfs -ls -C /input/shops;"));
    assertRows("source " + cluster.getURI() + "/scripts/list.hql", Stream.of("/input/shops/all"));
  }
}
