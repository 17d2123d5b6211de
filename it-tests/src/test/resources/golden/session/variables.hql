-- Settings and variables, and their substitution.
set plain=one;
set hivevar:user_one = two words ;
set hiveconf:explicit=a=b;
set plain;
set hivevar:user_one;
set explicit;
set never.set;
set empty=;
set empty;

-- A bare name is a variable first, and then a setting.
set hivevar:plain=the variable;
set seen=${plain}, ${hiveconf:plain}, ${ hivevar : user_one };
set seen;

-- A name may be put together from other variables.
set hivevar:suffix=one;
set seen=${hivevar:user_${suffix}};
set seen;

-- Text that is no reference stays as it is.
set seen=$ {plain} ${} ${a+b} $plain ${plain;
set seen;

set seen=${sufix};
set seen=${hivevar:nothing_like_it};
set seen=${env:SKEP_NEVER_DEFINED};
set env:HOME=/elsewhere;
set system:colour=green;
set seen=${system:colour} ${system:file.separator};
set seen;

set hive.variable.substitute=false;
set hivevar:loop=${loop};
set hivevar:loop;
set hive.variable.substitute=true;
set seen=${loop};

-- Hadoop's old and new names are one setting.
set mapred.reduce.tasks=7;
set mapreduce.job.reduces;
reset mapreduce.job.reduces;
set mapred.reduce.tasks;

-- reset leaves variables, and the settings that the session began with.
set hive.local.time.zone=Asia/Tokyo;
reset;
set explicit;
set hivevar:suffix;
set hive.local.time.zone;

set time zone Europe/Oslo;
set hive.local.time.zone;
set hive.local.time.zone=Europe/Olso;

set db.password=hunter2;
set db.password;
-- only: ^(db\.|hivevar:suffix)
set;
-- only: ^io\.file\.buffer\.size=
set -v;
set two words;
