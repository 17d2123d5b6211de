create table parcels (id int) partitioned by (depot string, bay int);
insert into parcels values (1, 'north', 4), (2, null, 4), (3, '', 5), (4, 'south', null);

-- The default partition reads as NULL, and can also be asked for by its name.
select * from parcels where depot is null;
--> 2	NULL	4
--> 3	NULL	5
select * from parcels where depot = '__HIVE_DEFAULT_PARTITION__';
--> 2	NULL	4
--> 3	NULL	5
select id from parcels where '__HIVE_DEFAULT_PARTITION__' <> depot;
--> 1
--> 4
select id from parcels where depot in ('north', '__HIVE_DEFAULT_PARTITION__');
--> 2
--> 3
--> 1
select id from parcels where depot not in ('north', '__HIVE_DEFAULT_PARTITION__');
--> 4
select case place when '__HIVE_DEFAULT_PARTITION__' then 'lost' else place end, count(*)
from (select depot as place from parcels) p group by place;
--> lost	2
--> north	1
--> south	1
show partitions parcels where bay = '__HIVE_DEFAULT_PARTITION__' or depot = 'north';
--> depot=north/bay=4
--> depot=south/bay=__HIVE_DEFAULT_PARTITION__

-- No other NULL goes by that name.
select id from parcels where bay = '__HIVE_DEFAULT_PARTITION__';
create table copied as select * from parcels;
select id from copied where depot = '__HIVE_DEFAULT_PARTITION__';

-- A name of the session's choice is an ordinary value.
set hive.exec.default.partition.name=unsorted;
create table letters like parcels;
insert into letters values (1, null, 4), (2, 'north', null);
insert into letters partition (depot='', bay=7) values (3);
show partitions letters;
--> depot=north/bay=unsorted
--> depot=unsorted/bay=4
--> depot=unsorted/bay=7
select * from letters;
--> 2	north	NULL
--> 1	unsorted	4
--> 3	unsorted	7
alter table letters drop partition (bay='unsorted');
select id from letters;
--> 1
--> 3
