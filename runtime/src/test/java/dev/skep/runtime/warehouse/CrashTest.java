package dev.skep.runtime.warehouse;

import static dev.skep.runtime.catalog.Destination.Mode.APPEND;
import static dev.skep.runtime.catalog.Destination.Mode.OVERWRITE;
import static dev.skep.runtime.warehouse.Client.definition;
import static dev.skep.runtime.warehouse.Client.name;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.runtime.catalog.DataFile;
import dev.skep.runtime.catalog.Destination;
import dev.skep.runtime.catalog.StorageFormat;
import dev.skep.runtime.catalog.Table;
import dev.skep.runtime.commit.CommitSettings;
import dev.skep.runtime.place.Item;
import dev.skep.runtime.warehouse.FaultyFileSystem.Fault;
import dev.skep.runtime.warehouse.FaultyFileSystem.Script;
import dev.skep.udfs.SkepException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Meets a fault at every step of a statement that makes every kind of move. */
class CrashTest {
  private static final Map<String, List<String>> BEFORE =
      Map.of(
          "plain", List.of("old"),
          "parted", List.of("a/1"),
          "doomed", List.of("gone"),
          "named", List.of("kept"),
          "(inbox)", List.of("mail"),
          "(export)", List.of("stale"));
  private static final Map<String, List<String>> AFTER =
      Map.of(
          "plain", List.of("new", "mail"),
          "parted", List.of("a/1", "a/2", "b/3"),
          "renamed", List.of("kept"),
          "(inbox)", List.of(),
          "(export)", List.of("fresh"));

  @TempDir Path homes;

  @ParameterizedTest
  @EnumSource
  void aStatementLandsWholeOrNotAtAll(Fault fault) throws IOException {
    Set<Map<String, List<String>>> outcomes = new HashSet<>();
    for (int step = 1; ; step++) {
      Path home = prepare("step-" + step);
      Script script = new Script(home);
      script.duringPause =
          () -> assertThat(state(new Client(new Script(home)), home)).isIn(BEFORE, AFTER);
      Optional<Boolean> reported = attempt(home, script, fault, step);
      Map<String, List<String>> state = state(Client.at(home), home);

      assertThat(state).as("step %d", step).isIn(BEFORE, AFTER);
      reported.ifPresent(success -> assertThat(state).isEqualTo(success ? AFTER : BEFORE));
      outcomes.add(state);
      if (!script.struck()) {
        break;
      }
    }
    assertThat(outcomes).containsExactlyInAnyOrder(BEFORE, AFTER);
  }

  @Test
  void aRepairCanBeKilledAndRepeated() throws IOException {
    for (String phase : List.of("take", "put")) {
      Path home = crashLateIn(phase);
      for (int step = 1; ; step++) {
        Script repairer = new Script(home);
        repairer.fault = Fault.CRASH;
        repairer.stepsLeft = step;
        try {
          assertThat(state(new Client(repairer), home))
              .isEqualTo(phase.equals("put") ? AFTER : BEFORE);
          assertThat(step).isGreaterThan(3);
          break;
        } catch (SkepException e) {
          assertThat(repairer.struck()).isTrue();
        }
      }
    }
  }

  @Test
  void anUnfinishedCommitHoldsUpOnlyItsOwnTablesAndOnlyItsUserRepairsIt() throws IOException {
    Path home = crashLateIn("put");
    Path folder = unfinishedFolder(home, "put").orElseThrow();
    Files.move(folder, folder.resolveSibling("colleague." + folder.getFileName()));
    Client client = Client.at(home);
    client.configuration.setInt(CommitSettings.PATIENCE, 0);

    client.create(definition("other"), "fine");
    client.insert("other", APPEND, "too");

    assertThat(client.rows("other")).containsExactly("fine", "too");
    assertThatThrownBy(() -> client.rows("plain"))
        .hasMessageContaining("colleague")
        .hasMessageContaining(CommitSettings.REPAIR_OTHERS);
    client.configuration.setBoolean(CommitSettings.REPAIR_OTHERS, true);
    assertThat(client.rows("plain")).containsExactly("new", "mail");
  }

  /** A home whose last commit died with some of a phase's moves made and some not. */
  private Path crashLateIn(String phase) throws IOException {
    int steps = 0;
    for (int step = 1; ; step++) {
      Path home = prepare(phase + step);
      Script script = new Script(home);
      attempt(home, script, Fault.CRASH, step);
      assertThat(script.struck()).isTrue();
      if (unfinishedFolder(home, phase).isPresent() && ++steps == 5) {
        return home;
      }
    }
  }

  private static Optional<Path> unfinishedFolder(Path home, String phase) throws IOException {
    try (Stream<Path> all = Files.walk(home.resolve("fs/user/hive/warehouse/_skep/log"), 2)) {
      return all.filter(path -> path.toString().endsWith("." + phase)).findFirst();
    }
  }

  private Path prepare(String name) throws IOException {
    Path home = homes.resolve(name);
    Files.createDirectories(home.resolve("export"));
    Files.writeString(home.resolve("export/000000_0"), "stale");
    try (Client client = Client.at(home)) {
      client.put("/inbox/letter", "mail");
      client.run(
          transaction -> {
            transaction.createTable(definition("parted", "key"));
            client.write(transaction, "parted", APPEND, "a/1");
            for (String table : List.of("plain", "doomed", "named")) {
              transaction.createTable(definition(table));
              client.write(
                  transaction, table, APPEND, Objects.requireNonNull(BEFORE.get(table)).get(0));
            }
          });
    }
    return home;
  }

  /** Whether the statement reported success; nothing if it reported that it does not know. */
  private static Optional<Boolean> attempt(Path home, Script script, Fault fault, int step) {
    try (Client client = new Client(script);
        Transaction transaction = client.begin()) {
      client.write(transaction, "plain", OVERWRITE, "new");
      client.write(transaction, "parted", APPEND, "a/2", "b/3");
      transaction.load(
          new Load(
              new Load.Source("/inbox", false),
              transaction.requireTable(name("plain")),
              List.of(),
              false),
          file -> {});
      transaction.dropTable(transaction.requireTable(name("doomed")), false);
      Table named = transaction.requireTable(name("named"));
      transaction.alterTable(named, named.withName(name("renamed")));
      transaction.write(
          new Destination.IntoDirectory(home + "/export", true, List.of(), StorageFormat.TEXT),
          client.stage(transaction, "fresh"));
      script.fault = fault;
      script.stepsLeft = step;
      transaction.commit();
      return Optional.of(true);
    } catch (SkepException e) {
      assertThat(script.struck()).as("%s", e).isTrue();
      return String.valueOf(e.getMessage()).contains("unknown whether")
          ? Optional.empty()
          : Optional.of(false);
    }
  }

  private static Map<String, List<String>> state(Client client, Path home) {
    Map<String, List<String>> state = new HashMap<>(client.everything());
    state.put("(inbox)", contents(client, "skep:/inbox"));
    state.put("(export)", contents(client, "file:" + home + "/export"));
    return state;
  }

  private static List<String> contents(Client client, String directory) {
    return client.names(directory).stream()
        .filter(name -> !Item.isHidden(name))
        .map(name -> client.read(new DataFile(directory + "/" + name, 0, "")))
        .toList();
  }
}
