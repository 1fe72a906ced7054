// The vertex stages that the URP shaders share. Written for URP 14 to 17; not run in Unity.
#ifndef SDFX_URP_HLSL
#define SDFX_URP_HLSL

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
#include "../sdfx.hlsl"

struct Attributes {
    float3 positionOS : POSITION;
    float3 normalOS : NORMAL;
    float4 tangentOS : TANGENT;
    float2 uv : TEXCOORD0;
    float3 outlineNormalOS : TEXCOORD3;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

struct Varyings {
    float4 positionCS : SV_POSITION;
    float3 positionWS : TEXCOORD0;
    float3 normalWS : TEXCOORD1;
    float4 tangentWS : TEXCOORD2;
    float2 uv : TEXCOORD3;
    float3 positionOS : TEXCOORD4;
    UNITY_VERTEX_OUTPUT_STEREO
};

Varyings SurfaceVertex(Attributes input) {
    Varyings output = (Varyings)0;
    UNITY_SETUP_INSTANCE_ID(input);
    UNITY_INITIALIZE_VERTEX_OUTPUT_STEREO(output);
    output.positionOS = input.positionOS;
    output.positionWS = TransformObjectToWorld(input.positionOS);
    output.positionCS = TransformWorldToHClip(output.positionWS);
    output.normalWS = TransformObjectToWorldNormal(input.normalOS);
    output.tangentWS = float4(TransformObjectToWorldDir(input.tangentOS.xyz), input.tangentOS.w * GetOddNegativeScale());
    output.uv = input.uv;
    return output;
}

// URP sets these while it draws a shadow map.
float3 _LightDirection;
float3 _LightPosition;

Varyings ShadowVertex(Attributes input) {
    Varyings output = SurfaceVertex(input);
#if defined(_CASTING_PUNCTUAL_LIGHT_SHADOW)
    float3 toLight = normalize(_LightPosition - output.positionWS);
#else
    float3 toLight = _LightDirection;
#endif
    output.positionCS = TransformWorldToHClip(ApplyShadowBias(output.positionWS, output.normalWS, toLight));
    // A caster behind the light's near plane is flattened onto it.
#if UNITY_REVERSED_Z
    output.positionCS.z = min(output.positionCS.z, UNITY_NEAR_CLIP_VALUE);
#else
    output.positionCS.z = max(output.positionCS.z, UNITY_NEAR_CLIP_VALUE);
#endif
    return output;
}

float4 DepthPixel(Varyings input) : SV_Target {
    return float4(input.positionCS.z, 0.0, 0.0, 0.0);
}

float4 NormalPixel(Varyings input) : SV_Target {
    return float4(normalize(input.normalWS), 0.0);
}

#endif
