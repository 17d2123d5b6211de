/** The XPath functions. They read no external entities. Uses the tools of the string functions. */
@NullMarked
package dev.skep.udfs.xml;

import org.jspecify.annotations.NullMarked;
