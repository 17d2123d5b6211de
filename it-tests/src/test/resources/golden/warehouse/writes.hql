create table numbers (n int) partitioned by (kind string);
insert into numbers values (1, 'a/b: 100%'), (2, null), (3, ''), (4, 'Zoe');
show partitions numbers;
--> kind=Zoe
--> kind=__HIVE_DEFAULT_PARTITION__
--> kind=a%2Fb%3A 100%25
select * from numbers;
--> 4	Zoe
--> 2	NULL
--> 3	NULL
--> 1	a/b: 100%

insert overwrite table numbers partition (kind = 'Zoe') if not exists select 40;
insert overwrite table numbers partition (kind = 'new') if not exists select 5;
select * from numbers where n > 3;
--> 4	Zoe
--> 5	new

-- A partition keeps the columns and the format that it has.
alter table numbers add columns (m int);
insert into numbers partition (kind = 'new') values (6, 60);
--? A partition of default.numbers that was written to has fewer columns than the table, and reads the others as NULL; ALTER TABLE ... REPLACE COLUMNS (...) CASCADE gives it all of them
select * from numbers where kind = 'new';
--> 5	NULL	new
--> 6	NULL	new
alter table numbers set serdeproperties ('field.delim' = ',');
insert into numbers partition (kind = 'new') values (7, 70);
--! Partition kind=new of default.numbers holds files in another format than the table now has; use OVERWRITE to rewrite it

create table frozen (n int) tblproperties ('immutable' = 'true');
insert into frozen values (1);
insert into frozen values (2);
--! Table default.frozen is immutable and already has rows; use OVERWRITE, or unset its property immutable

-- A new table does not replace the files that an external one left.
create external table left_over as select 1;
drop table left_over;
create table left_over as select 2;
--! Cannot create default.left_over from a query: its directory skep:/user/hive/warehouse/left_over already holds files; remove them, or give another LOCATION

create temporary table frozen as select 'temporary';
insert overwrite table frozen select 'changed';
select * from frozen;
--> changed
drop table frozen;
select * from frozen;
--> 1
