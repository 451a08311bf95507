#include "turn/features.hpp"

#include "base/text.hpp"
#include "turn/phases.hpp"

#include <map>

namespace warpline {
namespace {

bool has_code(const ShipTurn& each, std::string_view first_letters) {
    return lower_case(each.ship.orders.friendly_code).starts_with(first_letters);
}

bool has_chunnel_code(const Turn& turn, const ShipTurn& each) {
    const int opened = chunnel_mate_id(each.ship);
    const std::optional<std::int64_t> id =
        opened != 0 ? opened : whole_number(each.ship.orders.friendly_code);
    const Ship* mate = id ? find_id(turn.world().game().ships, static_cast<int>(*id)) : nullptr;
    return mate != nullptr && mate->position != each.record.start;
}

bool may_chunnel(const Turn& turn, const ShipTurn& each) {
    return each.had(Event::Chunnelled) || (chunnel_mate_id(each.ship) != 0 && has_chunnel_code(turn, each));
}

bool has_no_mate_beside_its_code(const Turn& turn, const ShipTurn& each) {
    const int mate = chunnel_mate_id(each.ship);
    return mate != 0 && mate != each.ship.orders.chunnel_mate && may_chunnel(turn, each);
}

bool tows_at_a_chunnel(const Turn& turn, const ShipTurn& each) {
    return may_chunnel(turn, each) && each.ship.orders.mission == Mission::Tow;
}

bool is_a_hive_at_a_chunnel(const Turn& /*turn*/, const ShipTurn& each) {
    return each.ship.design.hull_id == 115 && each.had(Event::Chunnelled);
}

bool moves(const Turn& /*turn*/, const ShipTurn& each) {
    return each.record.start != each.record.end;
}

bool is_beside_a_foreigner(const Turn& turn, const ShipTurn& each) {
    // PHost's gifts have a phase.
    const Host host = turn.world().game().host.kind;
    return (host == Host::THost || host == Host::Nu) && turn.age_of_view() == 0 &&
           turn.world().has_contact_at(each.record.start) && each.ship.cargo.clans > 0_kt &&
           moves(turn, each);
}

bool flies_with_mines(const Turn& turn, const ShipTurn& each) {
    return works_minefields(turn.world(), each.ship) && mass_matters(turn, each);
}

bool lays_for_another(const Turn& turn, const ShipTurn& each) {
    return has_code(each, "mi") && flies_with_mines(turn, each);
}

bool flies_with_beam_down_code(const Turn& turn, const ShipTurn& each) {
    return has_code(each, "bd") && !has_code(each, "bdm") &&
           turn.world().space().planet_at(each.record.start) != nullptr;
}

bool robs_and_flies(const Turn& turn, const ShipTurn& each) {
    return is_ordered_to_rob(each.ship) && turn.world().has_contact_at(each.record.start) &&
           mass_matters(turn, each);
}

bool starts_in_a_web(const Turn& turn, const ShipTurn& each) {
    const std::vector<Minefield>& fields = turn.world().game().minefields;
    return std::any_of(fields.begin(), fields.end(), [&](const Minefield& field) {
        return field.web && holds(turn.world().space(), {field.centre, field.radius}, each.record.start);
    });
}

bool meets_debris(const Turn& turn, const ShipTurn& each) {
    const std::vector<Region>& disks = turn.world().game().sky.debris_disks;
    return moves(turn, each) && std::any_of(disks.begin(), disks.end(), [&](const Region& disk) {
               return touches(turn.world().space(), landing_of(each).path(), disk.centre, disk.radius.value);
           });
}

using Kind = Feature::Kind;

constexpr auto feature_rows = std::to_array<FeatureRow>({
    // What a phase plays.
    {Kind::HullFunction,
     "gravitonic,hyperjump,"
     "trailer,ramscoop,advanced cloak,chunnel initiator,chunnel self,chunnel target,"
     "blink cloak,chameleon device,command ship,glory device,radiation shielding,tachyon device,"
     "webmine immunity,alchemy ship,swarm,recharger,slow in tow,hyperjumping,warp chunnel,alchemy",
     Touches::None},
    {Kind::Advantage,
     "5,14,19,"
     "29,40,41,20,24,25,32,37,44,45,46,48,49,57,63,71,72,78,85,86,87,88",
     Touches::None},
    {Kind::Setting,
     "turn,name,"
     "cloningenabled,hardenedmines,nowebfriendlycodes,cloakfail,nowarpwells,nominefields,unlimitedfuel,"
     "chainedintercept,fcodesextraalchemy,"
     "sphere,mapwidth,mapheight,nuionstorms,webdiplomacylevel,crystalwebimmunity,supertransportfuelmod,"
     "sapphirenowebimmunity",
     Touches::None},
    {Kind::MapObject, "planets,ships,ionstorms,nebulas,stars,blackholes,wormholes,minefields", Touches::None},

    // What has no bearing on place, mass or fuel.
    {Kind::Mission, "push minefield,pull minefield,hide in warp well", Touches::None},
    {Kind::HullFunction,
     "nebula scanner,deep scanner,bioscan,advanced bioscan,terraform ship,ore condenser,gambling ship,"
     "educator,squadron,elusive,planet immunity,imperial assault,heavy hull,shield generator,"
     "cloaked fighter bays,stealth armor,move minefields,repair ship,recloak intercept,"
     "emorks spirit bonus,disruption field,neb scanner,bioscanners",
     Touches::None},
    {Kind::Advantage,
     "1,2,3,4,6,7,8,9,10,11,12,13,15,16,17,18,21,22,23,26,27,28,30,31,33,34,35,36,38,39,42,43,"
     "47,50,51,52,53,54,55,56,61,62,64,65,66,67,68,70,73,74,75,76,77,79,80,81,82,83,84,89",
     Touches::None},
    {Kind::MapObject, "messages,mymessages,notes,vcrs", Touches::None},
    {Kind::Setting,
     "acceleratedturns,aicanchangediplomacy,alliessharefullinfo,allnormalscannedshipsvisible,"
     "allplanetsvisible,allshareintel,allvisible,alwaysuseendturn,assimilationrateadjustment,"
     "averagedensitypercent,balanceadjustment,birdshaveenlighten,blackholes,bringhomesectorships,"
     "buildqueueplanetid,burrowsimprovemining,campaignmode,centerextraplanets,centerextraships,"
     "cloakandintercept,closeplanetrangeinc,closeplanets,colonisttaxrateadjustments,"
     "combatrng,computerbuilddelay,computerbuildships,computerplayerrangelimitation,"
     "computerreplacedrops,cybernautlightreplacescybernaut,cyborgmaxnativetaxrateadjustment,"
     "d7creplacesd7a,deadradius,debrisdiskpercent,defensepostsblocksensorsweep,destroyplanetcausesfear,"
     "developmentfactor,diplomaticspiesnoambassador,directtransferammo,directtransfermc,"
     "disallowedraces,discussionid,dumppartsdumpstorps,duraniumlevel,durgroundmax,dursurfacemax,"
     "elusivefighterdefense,empirehasaggregator,endturn,entryportalplayers,extraplanets,"
     "extraplanetsrandomloc,extraships,extrashipsrandomloc,fascistdoublebeams,fcodesmustmatchgsx,"
     "fcodesnogsx,fcodesrbx,fedfrigatefighterdefense,fighterfactoryshipset,fightorfail,"
     "fixedstartpositions,fofaccelrate,fofaccelstartdate,fofaccelstartturn,fofactiveturn,fofbyteam,"
     "fofincrement,freestarbasefighters5adjustment,galacticpower,gamepassword,groundattackadjustments,"
     "hideplayerselection,hideraceselection,highidfixfightertransferoffset,"
     "hivesdetectlife,homesectorshipvaluemax,homesectorshipvaluemin,homeworldclans,"
     "homeworldhasstarbase,homeworldresources,horwaspfighterlossclankill,horwaspscanrobotmodifier,"
     "hostcompleted,hoststart,hrossfightertransfer,hwdistribution,hwlosthappinesslosscolonists,"
     "hwlosthappinesslossnatives,id,interestsignup,interestsignupracecount,"
     "ironslavescoutreplacesironslave,joininggroupindex,killrace,lastinvite,levelid,mapshape,"
     "maxadvantage,maxallies,maxhissersperplanet,maxioncloudsperstorm,maxions,maxnativeclans,"
     "maxplayersperrace,maxsafepassage,maxshareintel,maxwormholes,meteorshowerchance,"
     "migtransportreplacesmigscout,militaryscorepercent,minefieldsvisible,mining200adjustment,"
     "minnativeclans,molgroundmax,molsurfacemax,molybdenumlevel,moscowinterceptinterference,"
     "nativegovernmentlevel,nativeprobability,nativetaxrateadjustments,ncircles,ndebrisdiscs,nebulas,"
     "neugroundmax,neusurfacemax,neutrinostars,neutroniumlevel,nexthost,nextlevelid,nextplanets,"
     "nohomeworld,noreducedpodscanrange,numplanets,oneseesshipallseeship,"
     "orderedgroupjoindays,otherplanetsminhomeworlddist,planetaryproductionqueue,planetlevelmax,"
     "planetownershipvisible,planetscanrange,playerselectrace,plsextraships,plsminships,"
     "plsshipsperplanet,ppqminbuilds,presetadvantages,presethulls,presethullsbyrace,productionbasecost,"
     "productionqueue,productionsmallshipset,productionstarbaseoutput,productionstarbasereward,"
     "quantumtorpedomissrateforgravitonics,quantumtorpedos,quietusplusreplacesquietus,"
     "racehullsonlycloakandintercept,racehullsonlyfascistdoublebeams,racehullsonlyhiss,"
     "randomplayerslots,reinforcementsallowed,repairshipreplacessagefrigate,roundmap,runningstart,"
     "saurianlightfrigatereplacessaurian,scorpiuscarrierreplacesscorpiuslight,scoutsplanetimmunity,"
     "sensorsweepcombatpodscanrange,sensorsweepnoncombatpodscanrange,shiplimit,shiplimittype,"
     "shipsatplanetsvisible,shipscanrange,showallexplosions,shuffleteampositions,"
     "simplestealtharmordist,simplestealtharmorsensorswwepdist,skyfireplusreplacesskyfire,snapgridsize,"
     "spectatormode,sscarrierplusreplacessscarrier,sscruiseriireplacessscruiser,"
     "sscruiserinterceptinterference,starbasefightertransfer,starbasesvisible,stars,stealthmode,"
     "storyid,structuredecayrate,superspyadvanced,teamsize,topadvancecount,"
     "torpedomissrateforsinglegunboats,torpedoset,transferoverloadprioritizeammo,trigroundmax,"
     "trisurfacemax,tritaniumlevel,uniqueraces,verycloseplanets,victorycountdown,"
     "victoryscorebonusdetails,victoryscoreclansforhighpop,victoryscorepointsneededally,"
     "victoryscorepointsneededsolo,victoryscorepointsperbonus,victoryscorepointsperhighpop,"
     "victoryscorepointsperplanet,victoryscorepointsperstarbase,wanderingtribescount,"
     "wanderingtribesdist,wormholemix,wormholescanrange",
     Touches::None},

    // What has no rule, but is known to leave most ships alone.
    {Kind::Mission, "load artifact,transfer artifact,build fighters", Touches::Bearer, mass_matters},
    {Kind::Mission, "destroy planet,repair ship,tantrum,interdict"},
    {Kind::Code, "gs", Touches::Bearer, is_beside_a_foreigner},
    {Kind::HullFunction, "pod,web cloak,sunburst device"},
    {Kind::HullFunction, "temporal lance,tantrum device", Touches::Alongside},
    {Kind::HullFunction, "stargate", Touches::Alongside, has_chunnel_code},
    {Kind::HullFunction, "chunnel stabilizer", Touches::All, may_chunnel},
    {Kind::HullFunction, "interdictor", Touches::All, mass_matters},
    {Kind::Advantage, "69", Touches::Bearer, robs_and_flies},
    {Kind::Setting, "chunnelstabilizationeverywhere", Touches::Bearer, may_chunnel},
    {Kind::Setting, "highidfixchunnelusepodhullid", Touches::Bearer, has_no_mate_beside_its_code},
    {Kind::Setting, "allowchunneltowdropbug", Touches::Bearer, tows_at_a_chunnel},
    {Kind::Setting, "nochunnelhives", Touches::Bearer, is_a_hive_at_a_chunnel},
    {Kind::Setting, "unlimitedammo", Touches::Bearer, flies_with_mines},
    {Kind::Setting, "fcodesnomix,nowebsinotherids", Touches::Bearer, lays_for_another},
    {Kind::Setting, "fcodesbdx", Touches::Bearer, flies_with_beam_down_code},
    {Kind::Setting, "webdraindiplomacylevel", Touches::Bearer, starts_in_a_web},
    {Kind::Setting, "debrisdiskversion", Touches::Bearer, meets_debris},
    {Kind::Setting, "nosupplies", Touches::Bearer, mass_matters},
    {Kind::MapObject, "artifacts", Touches::Bearer, mass_matters},
});

} // namespace

std::span<const FeatureRow> feature_table() {
    static const std::vector<FeatureRow> all = [] {
        std::vector<FeatureRow> rows(feature_rows.begin(), feature_rows.end());
        rows.insert(rows.end(), record_features().begin(), record_features().end());
        return rows;
    }();
    return all;
}

FeatureRow row_for(Feature::Kind kind, std::string_view name) {
    static const auto index = [] {
        std::map<std::pair<Kind, std::string_view>, FeatureRow> rows;
        for (const FeatureRow& row : feature_table()) {
            for (const std::string_view each : split(row.names, ',')) {
                rows.emplace(std::pair(row.kind, each), row);
            }
        }
        return rows;
    }();
    const std::string lower = lower_case(name);
    const auto found = index.find({kind, lower});
    return found != index.end() ? found->second : FeatureRow{kind};
}

} // namespace warpline
