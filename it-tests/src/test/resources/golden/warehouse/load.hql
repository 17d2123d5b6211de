create table trees (id int, name string) row format delimited fields terminated by ',';
load data local inpath '${files}/trees.csv' into table trees;
load data local inpath '${files}/t*.csv' into table trees;
dfs -ls -C /user/hive/warehouse/trees;
--> /user/hive/warehouse/trees/trees.csv
--> /user/hive/warehouse/trees/trees_copy_1.csv

-- Without LOCAL the file moves, and RESTORE gives it back.
dfs -mkdir /inbox;
dfs -put ${files}/trees.csv /inbox/more.csv;
load data inpath '/inbox' overwrite into table trees;
dfs -ls -C /inbox /user/hive/warehouse/trees;
--> /user/hive/warehouse/trees/more.csv
restore table trees;
dfs -ls -C /inbox;
--> /inbox/more.csv
select count(*) from trees;
--> 4

load data local inpath '${files}/tree.csv' overwrite into table trees;
--! No files match file:${files}/tree.csv; did you mean trees.csv?
load data inpath '${files}/trees.csv' into table trees;
--! No files match skep:${files}/trees.csv; it is on this machine, so say LOAD DATA LOCAL INPATH
load data local inpath '${files}' into table trees;
--! Cannot load file:${files}: it holds the directory file:${files}/days; name the files with a pattern such as */*
load data inpath '/user/hive/warehouse' into table trees;
--! Cannot load skep:/user/hive/warehouse: that would move the warehouse's own files
load data local inpath '${files}/trees.csv' into table trees partition (day = 'mon');
--! default.trees is not partitioned

create table planted (id int, name string) partitioned by (day string) row format delimited fields terminated by ',';
load data local inpath '${files}/trees.csv' into table planted partition (day = 'sun');

-- Where no partition is named, each row ends with its own.
load data local inpath '${files}/days' into table planted;
--? No value was given for day, so the last fields of each row chose its partition
select * from planted;
--> 3	oak	mon
--> 5	fir	mon
--> 1	ash	sun
--> 2	elm	sun
--> 4	yew	tue
show tables;
--> planted
--> trees

-- A partition with a format of its own takes files of that format.
create table mixed (id int, name string) partitioned by (day string);
alter table mixed add partition (day = 'mon');
alter table mixed partition (day = 'mon') set serdeproperties ('field.delim' = ',');
load data local inpath '${files}/trees.csv' into table mixed partition (day = 'mon');
select * from mixed;
--> 1	ash	mon
--> 2	elm	mon

-- A bucketed table gets its buckets.
create table spread (id int, name string) clustered by (id) into 2 buckets row format delimited fields terminated by ',';
load data local inpath '${files}/trees.csv' into table spread;
select * from spread;
--> 2	elm
--> 1	ash

-- Files in another format than the table's are converted.
create table packed (id int, name string) stored as jsonfile;
alter table packed set serdeproperties ('field.delim' = ',');
load data local inpath '${files}/trees.csv' into table packed
  inputformat 'org.apache.hadoop.mapred.TextInputFormat' serde 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe';
select * from packed;
--> 1	ash
--> 2	elm

create view names as select name from trees;
load data local inpath '${files}/trees.csv' into table names;
--! default.names is a view, and takes no files
