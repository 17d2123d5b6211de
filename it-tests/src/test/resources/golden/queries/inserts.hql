create table staff (id int, name string, team int, pay decimal(6,2), hired date) row format delimited fields terminated by ',';
load data local inpath '${files}/staff.csv' into table staff;

create table notes (id int not null, body string default 'none', stars tinyint check (stars between 1 and 5));
insert into notes values (1, 2.5, '3'), ('2', default, null);
insert into notes (stars, id) select 5, id from staff where id = 3;
insert into notes (body) values ('no id');
--! A row has NULL for the NOT NULL column id of default.notes
insert into notes values (4, 'too good', 6);
--! A row breaks the CHECK constraint (stars between 1 and 5) of default.notes
select * from notes;
--> 1	2.5	3
--> 2	none	NULL
--> 3	none	5

-- A partition's value is spelled as its type spells it.
create table shifts (name string) partitioned by (team int, hour string);
insert into shifts partition (team = 010, hour = 08) values ('Ann');
insert into shifts partition (team = 20, hour) select name, id from staff where team = 20;
insert into shifts (hour, name, team) values ('09', 'Eli', 30);
show partitions shifts;
--> team=10/hour=08
--> team=20/hour=3
--> team=20/hour=4
--> team=30/hour=09

create table paid (name string);
create table totals (team int, pay double);
from staff
insert overwrite table paid select name where pay > 50
insert overwrite table totals select team, sum(pay) group by team;
select * from paid;
--> Ann
--> Bob
--> Cyd
select * from totals;
--> NULL	45.25
--> 10	200.5
--> 20	80.0

create table spread (id int) clustered by (id) sorted by (id desc) into 2 buckets;
insert into spread select id from staff;
select regexp_extract(input__file__name, '[^/]*$', 0), id from spread;
--> 000000_0	3
--> 000000_0	2
--> 000001_0	5
--> 000001_0	4
--> 000001_0	1
select id from spread tablesample (bucket 1 out of 2);
--> 3
--> 2

insert into paid select id, name from staff;
--! The insert into default.paid needs 1 column, but its query gives 2
insert into paid (nmae) values ('x');
--! default.paid has no column nmae to insert into; did you mean name?
insert into totals select array(1), 2;
--! Cannot insert a value of type array<int> into the column team, which is int
insert into paid partition (team = 1) values ('x');
--! default.paid is not partitioned; leave out the PARTITION clause
insert into shifts partition (team = 'ten', hour = 1) values ('x');
--! 'ten' is no value for the partition column team, which is int
insert into shifts partition (team, hour = 1) values ('x', 1);
--! The partition column hour cannot be static under the dynamic team; select its value too
from staff insert overwrite table paid select name insert into paid select name;
--! The statement overwrites this target and also writes it in another INSERT
