package dev.skep.driver.session;

import dev.skep.udfs.type.DataType;

/** A column of a query's result, under the name that a header shows. */
public record ResultColumn(String name, DataType type) {}
