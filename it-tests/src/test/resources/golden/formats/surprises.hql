-- Delimited text uses one character of a delimiter.
create table pipes (a string, b string) row format delimited fields terminated by '||';
--? Only the first character of the delimiter '||' ends a field; a tab is written '\t', and a longer delimiter needs the SerDe org.apache.hadoop.hive.serde2.MultiDelimitSerDe
alter table pipes set serdeproperties ('field.delim'='/t');
--? Only the first character of the delimiter '/t' ends a field; a tab is written '\t', and a longer delimiter needs the SerDe org.apache.hadoop.hive.serde2.MultiDelimitSerDe
alter table pipes set serdeproperties ('field.delim'='124');

-- A time that cannot be read does not become midnight.
create table lines (line string) location '/times';
insert into lines values ('{"at":"2020-01-02 03:04"}'), ('{"at":"2020-01-02T03:04:05Z"}'), ('{"at":"2020-01-02T03:04"}'), ('{"at":"2020-01-03"}');
create external table times (at timestamp) stored as jsonfile location '/times';
select at from times;
--> NULL
--> NULL
--> 2020-01-02 03:04:00
--> 2020-01-03 00:00:00
--? Column at has 2 values that cannot be read as timestamp and became NULL; the first is '2020-01-02 03:04' in the row at byte 0 of skep:/times/000000_0
alter table times set serdeproperties ('timestamp.formats'='yyyy-MM-dd HH:mm,iso8601');
select at from times;
--> 2020-01-02 03:04:00
--> 2020-01-02 03:04:05
--> 2020-01-02 03:04:00
--> 2020-01-03 00:00:00
