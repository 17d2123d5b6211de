create table orders (
  id int comment 'from the till',
  buyer struct<name:string, tags:array<string>>,
  prices map<string, decimal(6,2)>)
  comment 'One row; one order'
  partitioned by (day date)
  clustered by (id) sorted by (id desc) into 4 buckets
  row format delimited fields terminated by '\t' escaped by '\\' null defined as ''
  tblproperties ('skip.header.line.count'='1');
alter table orders set owner user ann;
describe orders;
-- mask: (?<=CreateTime:).*
describe formatted orders;
-- mask: (?<=createTime:)\d+
describe extended orders;
describe orders buyer;
describe orders buyer.tags.$elem$;
describe orders prices.$value$;
describe orders buyer.nmae;
describe ordres;
show create table orders;
show columns in orders like '*r*';
show tblproperties orders;
show tblproperties orders ('comment');
show table extended like 'ord*';

-- LIKE takes the columns and the format, and not what describes the old table's files.
create external table copy like orders location '/data/copy';
show create table copy;
show extended tables;

-- A temporary table hides a permanent one until it is dropped.
create temporary table if not exists copy (n int);
show columns in copy;
drop table copy;
show columns in copy;

create table orders (n int);
create table if not exists orders (n int);
create table bad (a int, a string);
create table bad (a int) partitioned by (a int);
create table bad (a int) partitioned by (p array<int>);
create table bad (alpha int) clustered by (alpah) into 2 buckets;
create table bad (a int) skewed by (b) on (1);
create table bad;
create table bad as select null as nothing;
create table byday partitioned by (day) as select '2024-01-01' as day, 5 as n;
select * from byday;

drop table ordres;
drop view orders;
drop table orders purge;
show tables;
