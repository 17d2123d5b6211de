create table notes (line string) partitioned by (day string);
restore table notes;
--! Table default.notes has not changed since it was created; to bring back a dropped table of that name, first rename this one
insert into notes values ('one', 'mon'), ('two', 'tue');

truncate table notes;
restore table notes;
select * from notes;
--> one	mon
--> two	tue

alter table notes drop partition (day = 'mon');
restore table notes;
select * from notes;
--> one	mon
--> two	tue

alter table notes partition (day = 'mon') rename to partition (day = 'wed');
dfs -ls -C /user/hive/warehouse/notes;
--> /user/hive/warehouse/notes/day=tue
--> /user/hive/warehouse/notes/day=wed
restore table notes;
dfs -ls -C /user/hive/warehouse/notes;
--> /user/hive/warehouse/notes/day=mon
--> /user/hive/warehouse/notes/day=tue

alter table notes add columns (author string) cascade;
restore table notes;
select * from notes;
--> one	mon
--> two	tue

-- An exchange is restored on both sides.
create table archive like notes;
alter table archive exchange partition (day = 'mon') with table notes;
select * from archive;
--> one	mon
restore table notes;
select (select count(*) from notes), (select count(*) from archive);
--> 2	0

-- A dropped database's tables come back once it exists again.
create database old;
create table old.kept as select 'still here';
drop database old cascade;
restore table old.kept;
--! Database does not exist: old
create database old;
restore table old.kept;
select * from old.kept;
--> still here

drop table notes purge;
restore table notes;
--! Table default.notes cannot be restored: what was at /user/hive/warehouse/notes has been purged or removed
restore table never;
--! Table default.never cannot be restored: the log holds no change to it; changes are kept for as long as skep.warehouse.retention.hours says

set skep.warehouse.retention.hours=0;
insert overwrite table old.kept values ('replaced');
restore table old.kept;
--! Table old.kept cannot be restored: what was at /user/hive/warehouse/old.db/kept/000000_0 has been purged or removed
