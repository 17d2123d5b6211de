package dev.skep.it.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.it.Invocation;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Work that is many times larger than the heap gives the right rows. */
class SmallHeapIT {
  private static final String ROWS =
      """
      create table digits as select pos d from (select posexplode(split(space(999), ' '))) p;
      create table big as
        select a.d * 1000 + b.d id, if(b.d % 2 = 0, 7, a.d * 1000 + b.d) skewed, lpad(a.d * 1000 + b.d, 100, '-') pad
        from digits a cross join digits b;
      """;

  @TempDir static Path folder;

  @BeforeAll
  static void makeRows() throws Exception {
    run(ROWS).rows();
  }

  private static Invocation run(String script) throws Exception {
    ProcessBuilder command = Invocation.prepare(folder, List.of(Invocation.LAUNCHER.toString()));
    command.environment().put("SKEP_OPTS", "-Xmx160m -XX:ActiveProcessorCount=2");
    return Invocation.of(command, script);
  }

  @Test
  void groupsSortsAndWindowsSpill() throws Exception {
    assertThat(
            run("""
        select count(distinct pad), count(distinct skewed) from big;
        select min(place + id), max(place + id) from (select id, row_number() over (order by id desc) place from big) w;
        select sum(length(next)), max(total) from (
          select lead(pad) over (order by id) next, count(*) over () total from big) w;
        create table sorted as select id, pad from big order by pad desc;
        select id from sorted limit 2;
        """)
                .rows())
        .containsExactly(
            "1000000\t500000", "1000000\t1000000", "99999900\t1000000", "999999", "999998");
  }

  @Test
  void aBroadcastThatOutgrowsTheHeapBecomesAShuffle() throws Exception {
    Invocation join =
        run(
            "set skep.join.strategy=broadcast; select count(*), max(b.pad) = max(a.pad) from big a left join big b on a.id = b.id;");
    assertThat(join.rows()).containsExactly("1000000\ttrue");
    assertThat(join.errors()).contains("planning the job again");
  }

  @Test
  void aHotKeyIsJoinedOnEitherSide() throws Exception {
    assertThat(
            run("""
        set skep.join.strategy=shuffle;
        select count(*), sum(length(a.pad) + length(b.pad)) from big a left join big b on a.skewed = b.id;
        select count(*), sum(length(b.pad)) from big a full join big b on a.id = b.skewed;
        """)
                .rows())
        .containsExactly("1000000\t200000000", "1500000\t100000000");
  }
}
