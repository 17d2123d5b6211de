package dev.skep.driver.session;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.Suggestions;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;

/**
 * A session's settings: what {@code set} has changed, over those that the session began with, over
 * Hadoop's own. Any key is accepted. One that Hadoop has renamed is kept under its present name.
 */
public final class Settings {
  public static final String TIME_ZONE = "hive.local.time.zone";

  /** The keys that scripts read back without having set them, with the values that hold then. */
  private static final Map<String, String> DEFAULTS =
      Map.of(
          "hive.cli.errors.ignore",
          "false",
          "hive.cli.print.current.db",
          "false",
          "hive.cli.print.header",
          "false",
          "hive.cli.prompt",
          "skep",
          "hive.exec.default.partition.name",
          "__HIVE_DEFAULT_PARTITION__",
          "hive.execution.engine",
          "mr",
          TIME_ZONE,
          "LOCAL",
          "hive.metastore.warehouse.dir",
          "/user/hive/warehouse",
          "hive.resultset.use.unique.column.names",
          "true",
          "hive.variable.substitute",
          "true");

  private final JobConf hadoop;
  private final Map<String, String> initial = new HashMap<>();
  private final Map<String, String> changed = new HashMap<>();
  private JobConf configuration;

  /**
   * Starts from Hadoop's configuration, which is not changed.
   *
   * @param initial the settings of the command line, to which {@link #reset} returns
   */
  public Settings(JobConf hadoop, Map<String, String> initial) {
    this.hadoop = hadoop;
    for (String prefix : List.of("hive.", "skep.")) {
      hadoop
          .getPropsWithPrefix(prefix)
          .forEach((key, value) -> this.initial.put(prefix + key, value));
    }
    initial.forEach((key, value) -> this.initial.put(presentName(key), value));
    changed.putAll(this.initial);
    configuration = combine();
  }

  public Optional<String> get(String key) {
    return Optional.ofNullable(changed.get(presentName(key)))
        .or(() -> Optional.ofNullable(configuration.get(key)))
        .or(() -> Optional.ofNullable(DEFAULTS.get(key)));
  }

  /** Whether the setting is {@code true}, in any letter case. */
  public boolean isOn(String key) {
    return get(key).map(value -> Boolean.parseBoolean(value.strip())).orElse(false);
  }

  /** The zone in which instants are shown and the current time is told. */
  public ZoneId timeZone() {
    return parseZone(get(TIME_ZONE).orElseThrow());
  }

  private static ZoneId parseZone(String name) {
    try {
      return name.isBlank() || name.equalsIgnoreCase("LOCAL")
          ? ZoneId.systemDefault()
          : ZoneId.of(name, ZoneId.SHORT_IDS);
    } catch (DateTimeException e) {
      String hint = Suggestions.hint(name, ZoneId.getAvailableZoneIds());
      throw new SkepException("Unknown time zone " + name + " in " + TIME_ZONE + hint, e);
    }
  }

  public void set(String key, String value) {
    if (key.equals(TIME_ZONE)) {
      // Refused here, a wrong zone does not fail every later statement.
      parseZone(value);
    }
    changed.put(presentName(key), value);
    configuration.set(key, value);
  }

  /** Takes every key back to the value that the session began with. */
  public void reset() {
    changed.clear();
    changed.putAll(initial);
    configuration = combine();
  }

  /** Takes one key back to the value that the session began with. */
  public void reset(String key) {
    changed.compute(presentName(key), (name, value) -> initial.get(name));
    configuration = combine();
  }

  /** The keys that were set in the session or when it began. */
  public Map<String, String> changed() {
    return Collections.unmodifiableMap(changed);
  }

  /** Every key that has a value, Hadoop's among them. */
  public Map<String, String> all() {
    Map<String, String> all = new HashMap<>(DEFAULTS);
    configuration.forEach(entry -> all.put(entry.getKey(), entry.getValue()));
    return all;
  }

  /** Hadoop's configuration with these settings in it. Copy it before changing it. */
  public Configuration configuration() {
    return configuration;
  }

  private JobConf combine() {
    JobConf combined = new JobConf(hadoop);
    changed.forEach(combined::set);
    return combined;
  }

  private static String presentName(String key) {
    if (!Configuration.isDeprecated(key)) {
      return key;
    }
    // Hadoop tells a key's new name in no way but by setting it.
    Configuration probe = new Configuration(false);
    probe.set(key, "");
    return probe.getPropsWithPrefix("").keySet().stream()
        .filter(name -> !name.equals(key))
        .findFirst()
        .orElse(key);
  }
}
