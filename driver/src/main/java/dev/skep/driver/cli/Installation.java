package dev.skep.driver.cli;

import dev.skep.driver.Session;
import dev.skep.driver.SessionBuilder;
import dev.skep.udfs.SkepException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.GenericOptionsParser;

/** Finds where this process is to work: on a cluster, or embedded under Skep's home. */
final class Installation {
  private Installation() {}

  /** The folder of the embedded file system and of the prompt's history. */
  static Path home() {
    return folderIn("SKEP_HOME").orElseGet(() -> userHome().resolve(".skep"));
  }

  /** The scripts that run first where no {@code -i} names others. */
  static List<String> initFiles() {
    List<String> files = new ArrayList<>();
    for (Path folder :
        new LinkedHashSet<>(List.of(folderIn("HIVE_CONF_DIR").orElse(userHome()), userHome()))) {
      if (Files.exists(folder.resolve(".hiverc"))) {
        files.add(folder.resolve(".hiverc").toString());
      }
    }
    return files;
  }

  static Session openSession(Options options) throws IOException {
    JobConf hadoop = hadoopConfiguration(options);
    // Left to itself, this class would read Hadoop's XML files a second time.
    UserGroupInformation.setConfiguration(hadoop);
    SessionBuilder builder =
        isOnCluster(hadoop) ? Session.cluster(hadoop) : Session.embedded(home(), hadoop);
    options.hadoopSettings.forEach(builder::set);
    options.settings.forEach(builder::set);
    options.variables.forEach(builder::define);
    if (options.silent) {
      builder.set(Printer.SILENT, "true");
    }
    return builder.open();
  }

  private static JobConf hadoopConfiguration(Options options) throws IOException {
    List<String> generic = new ArrayList<>();
    for (String file : options.configurationFiles) {
      if (!Files.isRegularFile(Path.of(file))) {
        throw new SkepException("The configuration file " + file + " does not exist");
      }
      generic.addAll(List.of("-conf", file));
    }
    if (options.fileSystem != null) {
      generic.addAll(List.of("-fs", options.fileSystem));
    }
    if (options.resourceManager != null) {
      generic.addAll(List.of("-jt", options.resourceManager));
    }
    JobConf hadoop = new JobConf();
    if (!generic.isEmpty()) {
      new GenericOptionsParser(hadoop, generic.toArray(String[]::new));
    }
    options.hadoopSettings.forEach(hadoop::set);
    return hadoop;
  }

  private static boolean isOnCluster(JobConf hadoop) {
    return folderIn("HADOOP_CONF_DIR").isPresent()
        || !FileSystem.DEFAULT_FS.equals(hadoop.get(FileSystem.FS_DEFAULT_NAME_KEY))
        || Arrays.stream(new Throwable().getStackTrace())
            .anyMatch(caller -> caller.getClassName().equals("org.apache.hadoop.util.RunJar"));
  }

  private static Path userHome() {
    return folderIn("HOME").orElseGet(() -> Path.of(System.getProperty("user.home")));
  }

  private static Optional<Path> folderIn(String variable) {
    return Optional.ofNullable(System.getenv(variable))
        .filter(value -> !value.isEmpty())
        .map(Path::of);
  }
}
